// The levels that the player has drawn, or has kept from a friend.
import * as v from 'valibot';
import { BadInput } from '../../../core/bad-input';
import { checksum } from '../../../core/checksum';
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
import { savedRun } from '../../../data/saves';
import { Count, RUN_ID } from '../../../data/schemas';
import { scoredRun } from '../../../data/scored-run';
import { slotOfDraft } from '../addresses';
import { info } from '../info';
import { deletedMarks } from './deletions';
import { coveredBy, firstMark, Marks } from './marks';
import { absorb, type StoredLevel, survivors } from './merging';

const Fields = v.object({
  text: v.string(),
  changed: Count,
  kept: v.optional(Count),
  bests: v.optional(v.array(scoredRun(info.id)), []),
  /** Format 2 had one best run. */
  best: v.optional(scoredRun(info.id)),
  marks: v.optional(v.pipe(Marks, v.nonEmpty())),
  past: v.optional(Marks, []),
});

/** A level of format 2 has no mark. It gets one that is the same on every device and in every file. */
const levelSchema = (id: string): Schema<StoredLevel> =>
  v.pipe(
    Fields,
    v.transform(({ best, bests, marks, ...level }) => ({
      ...level,
      bests: best ? [best] : bests,
      marks: marks ?? [firstMark(checksum(id + level.text))],
    })),
  );

const collection: Collection<StoredLevel> = {
  prefix: 'levels',
  format: 3,
  schema: ([game, id = '', ...more]) =>
    game === info.id && RUN_ID.test(id) && more.length === 0 ? levelSchema(id) : undefined,
  merge: absorb,
};

/** A file's level goes beside those of this device, until `settle` has compared them all. */
const freePath = ([game = '', id = '']: Path): Path =>
  entry(collection, game, id).read() ? freePath([game, checksum(id)]) : [game, id];

/** Removes a level that has ended or has gone into its heir, which then gets its saved run. */
function retire(id: string, heir: string | undefined): void {
  const saved = savedRun(info.id, slotOfDraft(id));
  const run = saved.read();
  if (run && heir) savedRun(info.id, slotOfDraft(heir)).merge(run);
  saved.remove();
  entry(collection, info.id, id).remove();
}

/** Leaves only the survivors. Each keeps the id that it had on this device, and so its address. */
function settle(wasHere: (key: string) => boolean): string | undefined {
  const isOurs = (id: string): boolean => wasHere(keyOf(collection, [info.id, id]));
  const oursFirst = (a: string, b: string): number => Number(isOurs(b)) - Number(isOurs(a));
  const all = entries(collection)
    .map(({ path, data }) => [path[1]!, data] as const)
    .sort(([a], [b]) => oursFirst(a, b));
  const taken = new Set<string>();
  const heirs = new Map<string, string>();
  for (const { level, ids } of survivors(new Map(all), deletedMarks())) {
    const home = ids.toSorted(oursFirst).find((id) => !taken.has(id))!;
    taken.add(home);
    for (const id of ids) heirs.set(id, home);
    entry(collection, info.id, home).write(level);
  }
  for (const [id] of all) if (!taken.has(id)) retire(id, heirs.get(id));

  const isDeleted = coveredBy(deletedMarks());
  const count = all.filter(([id, { marks }]) => !heirs.has(id) && marks.every(isDeleted)).length;
  if (count === 0) return undefined;
  return `Left out ${count === 1 ? '1 level that was' : `${count} levels that were`} deleted on this device.`;
}

const WithText = v.object({ text: v.string() });

/** What the player sees of a level. */
const contentOf = (level?: StoredLevel): string =>
  JSON.stringify([level?.text, level?.bests.map(({ run }) => run.moves)]);

export const levels = portable(collection, {
  noun: () => 'level',
  gained: (now, before) => Number(contentOf(now) !== contentOf(before)),
  claims: ({ bests }) => bests.map((best) => ({ ...best, isOver: true })),
  place: (data, path) => ({ data, path: freePath(path) }),
  settle,
  fromFile(raw) {
    if (v.is(WithText, raw) && raw.text.length > MAX_LEVEL_TEXT)
      throw new BadInput('A level in this file is too long: the limit is 20,000 characters.');
    return raw;
  },
});
