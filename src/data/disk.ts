// Text in localStorage, by key. Reading and writing may throw.

/** Other sites on the same host share its storage. */
const PREFIX = 'ascii-arcade/';
/** Every commit sets this to its number, so other tabs hear of many writes at once. */
export const LAST_WRITE = 'ascii-arcade.last-write';

/** New texts by key. Null removes the entry. */
export type Changes = ReadonlyMap<string, string | null>;

interface Commit {
  readonly changes: Changes;
  readonly number: number;
}

/** The first commit that the journal has missed, and the keys of all such. */
let missed: { first: number; keys: Set<string> } | undefined;
let journal: ((commit: Commit) => void) | undefined;

/** Sets who hears of commits from now on, and gives what nobody has heard of. */
export function reportCommitsTo(listener: typeof journal): typeof missed {
  const before = missed;
  [journal, missed] = [listener, listener ? undefined : missed];
  return before;
}

export const lastWrite = (): number => Number(localStorage.getItem(LAST_WRITE)) || 0;

export const readDisk = (key: string): string | null => localStorage.getItem(PREFIX + key);

export const keysOnDisk = (): string[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

function put(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** How many characters a change adds to the disk. A change that makes room gives a negative number. */
export function growthOf([key, text]: readonly [string, string | null]): number {
  const sizeOf = (value: string | null): number =>
    value === null ? 0 : PREFIX.length + key.length + value.length;
  return sizeOf(text) - sizeOf(readDisk(key));
}

/** Stores all of the changes or none. Those that make room go first, so that the rest can use it. */
export function apply(changes: Changes, number: number): void {
  const ordered = [...changes]
    .map((change) => ({ change, growth: growthOf(change) }))
    .sort((a, b) => a.growth - b.growth);
  // A storage that refuses every write could not undo a removal, so that is found out first.
  localStorage.setItem(LAST_WRITE, String(lastWrite()));
  const undo: [string, string | null][] = [];
  try {
    for (const { change } of ordered) {
      const [key, text] = change;
      const before = readDisk(key);
      put(key, text);
      undo.push([key, before]);
    }
    localStorage.setItem(LAST_WRITE, String(number));
  } catch (error) {
    // In reverse order each step returns to a state that did fit.
    for (const [key, text] of undo.reverse()) put(key, text);
    throw error;
  }
}

export function commit(changes: Changes): void {
  const number = lastWrite() + 1;
  apply(changes, number);
  if (journal) return journal({ changes, number });
  missed ??= { first: number, keys: new Set() };
  for (const key of changes.keys()) missed.keys.add(key);
}
