import { BadInput } from '../../core/bad-input';
import { fetchRules } from '../../games/list';
import { readFile } from '../../platform/files';
import { inSlices, type Pacing } from '../../platform/slices';
import { entries, entry } from '../collection';
import { transaction } from '../store';
import { checkFile, type Item } from './check';
import { PORTABLE } from './file';

const MAX_FILE_BYTES = 5_000_000;

/** All that is stored and could be exported, by key. */
const holdings = (): Map<string, Item> =>
  new Map(
    PORTABLE.flatMap((collection) =>
      entries(collection).map(({ path, data }): [string, Item] => [
        [collection.prefix, ...path].join('/'),
        { collection, path, data },
      ]),
    ),
  );

function countAdded(before: ReadonlyMap<string, Item>): string {
  const counts = new Map<string, number>();
  for (const [key, { collection, path, data }] of holdings()) {
    const [noun, old] = [collection.noun?.(path), before.get(key)?.data];
    const added =
      collection.count?.(data, old) ?? Number(JSON.stringify(data) !== JSON.stringify(old));
    if (noun && added > 0) counts.set(noun, (counts.get(noun) ?? 0) + added);
  }
  const words = [...counts].map(([noun, count]) => `${count} ${noun}${count > 1 ? 's' : ''}`);
  return words.length > 0 ? `Added ${words.sort().join(', ')}.` : 'Nothing new in this file.';
}

function tidy(): void {
  for (const collection of PORTABLE) collection.tidy?.();
}

function merge(items: readonly Item[]): string {
  let before!: Map<string, Item>;
  const lasts = transaction(
    () => {
      // What tidying moves of our own is not the file's doing.
      tidy();
      before = holdings();
      for (const { collection, path, data } of items)
        entry(collection, ...(collection.pathFor?.(data, path) ?? path)).merge(data);
      tidy();
    },
    { orNothing: true },
  );
  if (!lasts)
    throw new BadInput("This browser's storage is blocked or full, so the file does not fit.");

  const conflicts = items.flatMap(({ collection, path, data }) => {
    const ours = entry(collection, ...path).read();
    return ours === undefined ? [] : (collection.conflict?.(ours, data, path) ?? []);
  });
  return [countAdded(before), ...conflicts].join(' ');
}

/** Merges all of an exported file or none of it, and says what was added and what was left. */
export async function importFile(file: Blob, pacing?: Pacing): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new BadInput('This file is too large: the limit is 5 MB.');
  const [text, rules] = await Promise.all([readFile(file), fetchRules()]);
  return merge(await inSlices(checkFile(text, rules), pacing));
}
