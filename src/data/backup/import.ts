import { BadInput } from '../../core/bad-input';
import type { Game } from '../../core/game';
import { counted } from '../../core/plural';
import { VERSIONS } from '../../games/catalog';
import { readFile } from '../../platform/files';
import { inSlices, type Pacing } from '../../platform/slices';
import { entries, entry, type Item, keyOf, mergeItems, type Path } from '../collection';
import { dropOldRuns } from '../course-records';
import { migrate } from '../earlier/migration';
import { dropOldWeeks } from '../friends/friends';
import { joinOwnEntries } from '../friends/own-results';
import { removeBeaten } from '../records';
import { removeOldSaves } from '../saves';
import { isFromLaterRelease, transaction } from '../store';
import { checkFile } from './check';
import type { Portable } from './portable';

/** Browsers store about five million characters, and a character takes up to three bytes in a file. */
const MAX_FILE_BYTES = 25_000_000;

type Contents = ReadonlyMap<string, { collection: Portable; path: Path; data: unknown }>;

/** All that is stored and could be exported, by key. */
const storedItems = (collections: readonly Portable[]): Contents =>
  new Map(
    collections.flatMap((collection) =>
      entries(collection).map((one) => [keyOf(collection, one.path), { collection, ...one }]),
    ),
  );

function addedWords(before: Contents, after: Contents): string[] {
  const counts = new Map<string, [count: number, one: string, other: string]>();
  for (const [key, { collection, path, data }] of after) {
    const noun = collection.noun(path);
    const added = collection.gained(data, before.get(key)?.data);
    if (noun && added > 0) counts.set(noun[0], [(counts.get(noun[0])?.[0] ?? 0) + added, ...noun]);
  }
  const words = [...counts.values()].map((count) => counted(...count));
  return words.length > 0 ? [`Added ${words.sort().join(', ')}.`] : [];
}

/** Brings old entries up to date, and holds each collection to its bound. */
function tidy(): void {
  migrate();
  joinOwnEntries();
  dropOldWeeks();
  for (const game of new Set(VERSIONS.map(({ id }) => id))) {
    removeBeaten(game);
    dropOldRuns(game);
    removeOldSaves(game);
  }
}

function merge(items: readonly Item[], collections: readonly Portable[]): string {
  const portableOf = ({ collection }: Item): Portable =>
    collections.find(({ prefix }) => prefix === collection.prefix)!;
  function placed(taken: Set<string>): Item[] {
    return items.map((one) => {
      const path = portableOf(one).place(one.path, (key) => taken.has(key));
      taken.add(keyOf(one.collection, path));
      return { ...one, path };
    });
  }
  let before: Contents = new Map();
  let notes: string[] = [];
  const isStored = transaction(
    () => {
      // The report must not credit the file with what tidying does to this device's own entries.
      tidy();
      before = storedItems(collections);
      mergeItems(placed(new Set(before.keys())));
      notes = collections.flatMap(
        (collection) => collection.settle((key) => before.has(key)) ?? [],
      );
      tidy();
    },
    { orNothing: true },
  );
  if (!isStored)
    throw new BadInput("This browser's storage is blocked or full, so the file does not fit.");

  const remarks = items.flatMap((one) => {
    const ours = before.get(keyOf(one.collection, one.path))?.data;
    const now = entry(one.collection, ...one.path).read();
    return (now !== undefined && portableOf(one).remark(ours, one.data, now)) || [];
  });
  const added = addedWords(before, storedItems(collections));
  const isAllKnown = added.length === 0 && remarks.length === 0;
  return [...(isAllKnown ? ['Nothing new in this file.'] : added), ...remarks, ...notes].join(' ');
}

/** Merges all of an export or none of it, and says what was added and what was left. */
export async function importText(
  text: string,
  collections: readonly Portable[],
  rules: readonly Game[],
  pacing?: Pacing,
): Promise<string> {
  if (isFromLaterRelease())
    throw new BadInput(
      'Your data is from a newer release. Update the app, then import the file again.',
    );
  return merge(await inSlices(checkFile(text, collections, rules), pacing), collections);
}

export async function importFile(
  file: Blob,
  collections: readonly Portable[],
  rules: readonly Game[],
  pacing?: Pacing,
): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new BadInput('This file is too large: the limit is 25 MB.');
  return importText(await readFile(file), collections, rules, pacing);
}
