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
  journal = listener;
  if (listener) missed = undefined;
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

/** How many characters the changes add to the disk. Changes that make room give a negative number. */
export function growthOf(changes: Changes): number {
  const sizeOf = (key: string, text: string | null): number =>
    text === null ? 0 : PREFIX.length + key.length + text.length;
  return [...changes].reduce(
    (sum, [key, text]) => sum + sizeOf(key, text) - sizeOf(key, readDisk(key)),
    0,
  );
}

/**
 * Stores all of the changes or none. Usually nothing is removed until all that is new has been stored.
 * But changes that make room on the whole begin with the removals, so that they fit a full storage.
 */
export function apply(changes: Changes, number: number): void {
  const makesRoom = growthOf(changes) < 0;
  const ordered = [...changes]
    .map((change) => ({ change, growth: growthOf(new Map([change])) }))
    .sort((a, b) => (makesRoom ? a.growth - b.growth : b.growth - a.growth));
  // A storage that refuses every write could not undo a removal, so that is found out first.
  if (makesRoom) localStorage.setItem(LAST_WRITE, String(lastWrite()));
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
