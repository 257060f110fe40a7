// Text in localStorage, by key, with the journal behind it. Reading and writing may throw.
import { addToJournal, readJournal, type Write } from './journal';

/** Other sites on the same host share its storage. */
const PREFIX = 'ascii-arcade/';
/** Every commit sets this to its number, so other tabs hear of many writes at once. */
export const LAST_WRITE = 'ascii-arcade.last-write';

/** New texts by key. Null removes the entry. */
export type Changes = ReadonlyMap<string, string | null>;

/** What this page wrote before it had read the journal, and the last write that it found on disk. */
let early: { found: number; keys: Set<string> } | undefined;
let isJournalRead = false;

const lastWrite = (): number => Number(localStorage.getItem(LAST_WRITE)) || 0;

export const readDisk = (key: string): string | null => localStorage.getItem(PREFIX + key);

export const keysOnDisk = (): string[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

function put(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** All of the changes or none, and nothing is removed until all that is new has been stored. */
function apply(changes: Changes, number: number): void {
  const undo: [string, string | null][] = [];
  try {
    for (const [key, text] of changes) {
      if (text === null) continue;
      const before = readDisk(key);
      put(key, text);
      undo.push([key, before]);
    }
    localStorage.setItem(LAST_WRITE, String(number));
  } catch (error) {
    for (const [key, text] of undo.reverse()) put(key, text);
    throw error;
  }
  for (const [key, text] of changes) if (text === null) put(key, null);
}

export function commit(changes: Changes): void {
  const last = lastWrite();
  apply(changes, last + 1);
  const writes = [...changes].map(([key, text]) => ({ key, text, number: last + 1 }));
  // The disk was cleared under an open page. Numbers start again, so old ones would mislead.
  addToJournal(writes, { afresh: isJournalRead && last === 0 });
  if (isJournalRead) return;
  early ??= { found: last, keys: new Set() };
  for (const key of changes.keys()) early.keys.add(key);
}

/** Makes the journal a copy of the disk, so that it can bring back everything and nothing more. */
function mirror(journal: readonly Write[]): void {
  const copies = new Map(journal.map(({ key, text }) => [key, text]));
  const number = lastWrite() || 1;
  const writes = [...new Set([...copies.keys(), ...keysOnDisk()])]
    .map((key) => ({ key, text: readDisk(key), number }))
    .filter(({ key, text }) => text === null || text !== copies.get(key));
  addToJournal(writes);
}

/** Redoes the writes that the disk has lost, and tells whether there were any. */
export async function recover(): Promise<boolean> {
  isJournalRead = false;
  const journal = await readJournal();
  const { found, keys } = early ?? { found: lastWrite(), keys: new Set() };
  const lost = journal.filter(
    ({ key, text, number }) => number > found && !keys.has(key) && text !== readDisk(key),
  );
  const newest = journal.reduce((most, { number }) => Math.max(most, number), lastWrite());
  if (newest > lastWrite() || lost.length > 0)
    apply(new Map(lost.map(({ key, text }) => [key, text])), newest);
  [early, isJournalRead] = [undefined, true];
  mirror(journal);
  return lost.length > 0;
}
