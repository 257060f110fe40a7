// The levels that the player has drawn, or has kept from a friend.
import * as v from 'valibot';
import { BadInput } from '../../../core/bad-input';
import { checksum } from '../../../core/checksum';
import { counted } from '../../../core/plural';
import { MAX_LEVEL_TEXT } from '../../../core/run';
import { portable } from '../../../data/backup/portable';
import {
  type Collection,
  entries,
  entry,
  keyOf,
  type Path,
  type Schema,
} from '../../../data/collection';
import { Count, RUN_ID } from '../../../data/schemas';
import { info } from '../info';
import { deletedRevisions } from './deletions';
import { coveredBy, firstRevision, Revisions } from './revisions';
import { absorb, remaining, type StoredLevel } from './merging';

const Fields = v.object({
  text: v.string(),
  changed: Count,
  kept: v.optional(Count),
  marks: v.optional(v.pipe(Revisions, v.nonEmpty())),
  past: v.optional(Revisions, []),
});

/** A level of format 2 has no revision. It gets one that is the same on every device and in every file. */
const levelSchema = (id: string): Schema<StoredLevel> =>
  v.pipe(
    Fields,
    v.transform(({ marks, ...level }) => ({
      ...level,
      marks: marks ?? [firstRevision(checksum(id + level.text))],
    })),
  );

const collection: Collection<StoredLevel> = {
  prefix: 'levels',
  schema: ([game, id = '', ...more]) =>
    game === info.id && RUN_ID.test(id) && more.length === 0 ? levelSchema(id) : undefined,
  merge: absorb,
};

/** A file's level goes beside those of this device, until `settle` has compared them all. */
const freePath = (path: Path, isTaken: (key: string) => boolean): Path =>
  isTaken(keyOf(collection, path)) ? freePath([info.id, checksum(path[1]!)], isTaken) : path;

/** Leaves only the levels that remain. Each keeps the id that it had on this device, and so its address. */
function settle(wasHere: (key: string) => boolean): string | undefined {
  const isOurs = (id: string): boolean => wasHere(keyOf(collection, [info.id, id]));
  const oursFirst = (a: string, b: string): number => Number(isOurs(b)) - Number(isOurs(a));
  const all = entries(collection)
    .map(({ path, data }) => [path[1]!, data] as const)
    .sort(([a], [b]) => oursFirst(a, b));
  const taken = new Set<string>();
  const absorbed = new Set<string>();
  for (const { level, ids } of remaining(new Map(all), deletedRevisions())) {
    const home = ids.toSorted(oursFirst).find((id) => !taken.has(id))!;
    taken.add(home);
    for (const id of ids) absorbed.add(id);
    entry(collection, info.id, home).write(level);
  }
  for (const [id] of all) if (!taken.has(id)) entry(collection, info.id, id).remove();

  const isDeleted = coveredBy(deletedRevisions());
  const count = all.filter(([id, { marks }]) => !absorbed.has(id) && marks.every(isDeleted)).length;
  if (count === 0) return undefined;
  return `Left out ${counted(count, 'level that was', 'levels that were')} deleted on this device.`;
}

const WithText = v.object({ text: v.string() });

export const levels = portable(collection, {
  noun: () => ['level', 'levels'],
  gained: (now, before) => Number(now.text !== before?.text),
  place: freePath,
  settle,
  fromFile(raw) {
    if (v.is(WithText, raw) && raw.text.length > MAX_LEVEL_TEXT)
      throw new BadInput('A level in this file is too long: the limit is 20,000 characters.');
    return raw;
  },
});
