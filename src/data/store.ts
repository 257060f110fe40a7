// Stored text by key. Nothing here throws: what cannot be stored lasts until the page closes.
import { Observable } from '../core/observable';
import { tell } from '../platform/notices';
import { nextTask } from '../platform/slices';
import { checkForUpdate } from '../platform/updates';
import { commit, growthOf, keysOnDisk, LAST_WRITE, readDisk } from './disk';
import { type IsWhole, recover } from './recovery';

/**
 * The format of storage and of exported files. A release raises it if it can store anything that the
 * one before could not read, be it only a new option or level.
 */
export const FORMAT = 5;
const FORMAT_KEY = 'format';

/** Changes that are not on disk, each with the text that was there when it was made. */
let unstored = new Map<string, { text: string | null; replaces: string | null }>();
let isInTransaction = false;

/** Hears of each group of changes once, whichever tab made it. */
export const storeChanged = new Observable();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    tell("This browser's storage is blocked or full, so progress is not kept.");
    return undefined;
  }
}

const onDisk = (key: string): string | null => attempt(() => readDisk(key)) ?? null;

/** It is undefined until the first write. Formats 1 to 3 did not store their number. */
export const storedFormat = (): number | undefined => Number(onDisk(FORMAT_KEY)) || undefined;

/** While this holds nothing is stored, so that an old tab cannot harm what it does not understand. */
export const isFromLaterRelease = (): boolean => (storedFormat() ?? FORMAT) > FORMAT;

export function askForUpdate(): void {
  tell('Your data is from a newer release. Progress is not kept until the app has updated.');
  checkForUpdate();
}

export function readText(key: string): string | null {
  const text = onDisk(key);
  const change = unstored.get(key);
  return change?.replaces === text ? change.text : text;
}

export const allKeys = (): string[] => [
  ...new Set([...(attempt(keysOnDisk) ?? []), ...unstored.keys()]),
];

/** Stores the waiting changes to these keys, and returns whether it could. */
function store(keys: readonly string[], onlyIfItMakesRoom = false): boolean {
  if (isFromLaterRelease()) {
    askForUpdate();
    return false;
  }
  const changes = new Map<string, string | null>();
  for (const key of keys) {
    const { text, replaces } = unstored.get(key)!;
    // What another tab has stored since outranks what this one could not.
    if (replaces === onDisk(key) && text !== replaces) changes.set(key, text);
  }
  const isStored = attempt(() => {
    if (onlyIfItMakesRoom && growthOf(changes) >= 0) return false;
    if (changes.size === 0) return true;
    if (storedFormat() !== FORMAT) changes.set(FORMAT_KEY, String(FORMAT));
    commit(changes);
    return true;
  });
  if (isStored) for (const key of keys) unstored.delete(key);
  return isStored ?? false;
}

/**
 * Stores a transaction's changes. Earlier ones that failed go along, since later ones may build on
 * them. But a deletion must not wait for those: it is how the player makes room.
 */
function flush(before: typeof unstored): boolean {
  const keys = [...unstored.keys()];
  if (store(keys)) return true;
  const own = keys.filter((key) => unstored.get(key) !== before.get(key));
  return own.length < keys.length && store(own, true);
}

/**
 * Stores all that `work` writes, or none of it, and returns whether it will outlast the page. If
 * not, the changes hold for this page alone, or with `orNothing` are dropped. A transaction inside
 * another only adds to the outer one, whose result is the one that counts.
 */
export function transaction(work: () => void, { orNothing = false } = {}): boolean {
  if (isInTransaction) {
    work();
    return true;
  }
  const before = new Map(unstored);
  isInTransaction = true;
  try {
    work();
  } catch (error) {
    unstored = before;
    throw error;
  } finally {
    isInTransaction = false;
  }
  const isStored = flush(before);
  if (!isStored && orNothing) unstored = before;
  storeChanged.notify();
  return isStored;
}

/** Null removes the entry. Returns whether the change will outlast the page. */
export const writeText = (key: string, text: string | null): boolean =>
  transaction(() => unstored.set(key, { text, replaces: onDisk(key) }));

/** Brings back what a killed browser lost or what is damaged, and tells whether there were any. */
export async function recoverStore(isWhole: IsWhole = () => true): Promise<boolean> {
  const hasRecovered = await recover(isWhole).catch(() => false);
  if (hasRecovered) storeChanged.notify();
  return hasRecovered;
}

export function followOtherTabs(): void {
  let isNotifyPending = false;
  addEventListener('storage', ({ key }) => {
    // A commit may have thousands of events, and this is its last.
    if (!isNotifyPending && key === LAST_WRITE) {
      isNotifyPending = true;
      void nextTask().then(() => {
        isNotifyPending = false;
        storeChanged.notify();
      });
    }
    // All was cleared at once.
    if (key === null) void recoverStore();
  });
  // A tab that was frozen has missed those events.
  addEventListener('focus', () => storeChanged.notify());
}
