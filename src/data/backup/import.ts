import { BadInput } from '../../core/bad-input';
import { fetchRules } from '../../games/list';
import { readFile } from '../../platform/files';
import { inSlices, type Pacing } from '../../platform/slices';
import { entry } from '../collection';
import { together } from '../store';
import { checkFile, type Item } from './check';
import { PORTABLE } from './file';

const MAX_FILE_BYTES = 5_000_000;

const ours = ({ collection, path }: Item): unknown => entry(collection, ...path).read();

function countAdded(added: readonly Item[]): string {
  const counts = new Map<string, number>();
  for (const { collection, path } of added) {
    const noun = collection.noun?.(path);
    if (noun) counts.set(noun, (counts.get(noun) ?? 0) + 1);
  }
  const words = [...counts].map(([noun, count]) => `${count} ${noun}${count > 1 ? 's' : ''}`);
  return words.length > 0 ? `Added ${words.sort().join(', ')}.` : 'Nothing new in this file.';
}

function merge(items: readonly Item[]): string {
  const before = items.map(ours);
  const lasts = together(
    () => {
      for (const { collection, path, data } of items) entry(collection, ...path).merge(data);
      for (const collection of PORTABLE) collection.tidy?.();
    },
    { orNothing: true },
  );
  if (!lasts)
    throw new BadInput("This browser's storage is blocked or full, so the file does not fit.");

  const after = items.map(ours);
  const added = items.filter(
    (_, at) => after[at] !== undefined && JSON.stringify(after[at]) !== JSON.stringify(before[at]),
  );
  const conflicts = items.flatMap(({ collection, path, data }, at) =>
    after[at] === undefined ? [] : (collection.conflict?.(after[at], data, path) ?? []),
  );
  return [countAdded(added), ...conflicts].join(' ');
}

/** Merges all of an exported file or none of it, and says what was added and what was left. */
export async function importFile(file: Blob, pacing?: Pacing): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new BadInput('This file is too large: the limit is 5 MB.');
  const [text, rules] = await Promise.all([readFile(file), fetchRules()]);
  return merge(await inSlices(checkFile(text, rules), pacing));
}
