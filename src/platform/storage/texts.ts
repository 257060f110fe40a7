// Stored text by key. Nothing here throws: what cannot be stored lasts until the page closes.
import { tell } from '../notices';
import { addToJournal, openJournal } from './journal';

/** Other sites on the same host share its storage. */
const PREFIX = 'ascii-arcade/';
const LAST_WRITE = 'ascii-arcade.last-write';

const unstored = new Map<string, string | null>();
/** The keys that this page has written, which are newer than anything in the journal. */
const written = new Set<string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    tell("This browser's storage is blocked or full, so progress is not kept.");
    return undefined;
  }
}

const lastWrite = (): number => Number(localStorage.getItem(LAST_WRITE)) || 0;

function store(key: string, text: string | null, number: number): void {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
  localStorage.setItem(LAST_WRITE, String(number));
}

/**
 * Redoes the writes that a killed browser lost, and tells whether there were any. That is rare, and
 * some versions of Safari never answer, so start-up does not wait for it.
 */
export async function recoverTexts(): Promise<boolean> {
  try {
    const kept = lastWrite();
    const lost = (await openJournal()).filter(({ number }) => number > kept);
    for (const { key, text, number } of lost) {
      store(key, written.has(key) ? readText(key) : text, Math.max(number, lastWrite()));
    }
    return lost.length > 0;
  } catch {
    return false;
  }
}

export function readText(key: string): string | null {
  return (
    (unstored.has(key) ? unstored.get(key) : attempt(() => localStorage.getItem(PREFIX + key))) ??
    null
  );
}

/** Null removes the entry. Returns whether the change will outlast the page. */
export function writeText(key: string, text: string | null): boolean {
  unstored.set(key, text);
  written.add(key);
  attempt(() => {
    const number = lastWrite() + 1;
    store(key, text, number);
    addToJournal({ key, text, number });
    unstored.delete(key);
  });
  return !unstored.has(key);
}

export function keysUnder(folder: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])].filter((key) => key.startsWith(folder));
}

/** Whether all that was written will outlast the page. */
export const isAllStored = (): boolean => unstored.size === 0;
