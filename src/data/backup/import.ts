import { BadInput } from '../../core/bad-input';
import type { Game } from '../../core/game';
import { VERSIONS } from '../../games/catalog';
import { readFile } from '../../platform/files';
import { inSlices, type Pacing } from '../../platform/slices';
import { entries, entry, keyOf } from '../collection';
import { removeOldDayBests } from '../day-bests';
import { migrate } from '../migrations';
import { removeBeaten } from '../records';
import { removeOldSaves } from '../saves';
import { transaction } from '../store';
import { checkFile, type Item } from './check';
import type { Portable } from './portable';

/** Browsers store about five million characters, and a character takes up to three bytes in a file. */
const MAX_FILE_BYTES = 25_000_000;

/** All that is stored and could be exported, by key. */
const storedItems = (collections: readonly Portable[]): Map<string, Item> =>
  new Map(
    collections.flatMap((collection) =>
      entries(collection).map(({ path, data }): [string, Item] => [
        keyOf(collection, path),
        { collection, path, data },
      ]),
    ),
  );

function countAdded(before: ReadonlyMap<string, Item>, after: ReadonlyMap<string, Item>): string {
  const counts = new Map<string, number>();
  for (const [key, { collection, path, data }] of after) {
    const noun = collection.noun(path);
    const added = collection.gained(data, before.get(key)?.data);
    if (noun && added > 0) counts.set(noun, (counts.get(noun) ?? 0) + added);
  }
  const words = [...counts].map(([noun, count]) => `${count} ${noun}${count > 1 ? 's' : ''}`);
  return words.length > 0 ? `Added ${words.sort().join(', ')}.` : 'Nothing new in this file.';
}

/** Brings old entries up to date, and holds each collection to its bound. */
function tidy(): void {
  migrate();
  for (const game of new Set(VERSIONS.map(({ id }) => id))) {
    removeBeaten(game);
    removeOldDayBests(game);
    removeOldSaves(game);
  }
}

function mergeItem({ collection, data, path }: Item): Item {
  const placed = collection.place(data, path);
  entry(collection, ...placed.path).merge(placed.data);
  return { collection, ...placed };
}

function merge(items: readonly Item[], collections: readonly Portable[]): string {
  let before = new Map<string, Item>();
  let merged: Item[] = [];
  let notes: string[] = [];
  const isStored = transaction(
    () => {
      // The report must not credit the file with what tidying does to this device's own entries.
      tidy();
      before = storedItems(collections);
      merged = items.map(mergeItem);
      notes = collections.flatMap(
        (collection) => collection.settle((key) => before.has(key)) ?? [],
      );
      tidy();
    },
    { orNothing: true },
  );
  if (!isStored)
    throw new BadInput("This browser's storage is blocked or full, so the file does not fit.");

  const conflicts = merged.flatMap(({ collection, path, data }) => {
    const ours = entry(collection, ...path).read();
    return ours === undefined ? [] : (collection.conflict(ours, data, path) ?? []);
  });
  return [countAdded(before, storedItems(collections)), ...conflicts, ...notes].join(' ');
}

/** Merges all of an exported file or none of it, and says what was added and what was left. */
export async function importFile(
  file: Blob,
  collections: readonly Portable[],
  rules: readonly Game[],
  pacing?: Pacing,
): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new BadInput('This file is too large: the limit is 25 MB.');
  const items = await inSlices(checkFile(await readFile(file), collections, rules), pacing);
  return merge(items, collections);
}
