// The order in which storage is opened: recover, migrate, and only then read.
import { inSlices } from '../platform/slices';
import { type Collection, entry, isDamaged, pathsIn, readInOneGo } from './collection';
import { migrate, needsMigration } from './migrations';
import { recoverStore } from './store';

/** Some versions of Safari never answer a request for the journal. */
const JOURNAL_WAIT_MS = 2000;

/**
 * Runs before anything is read. A migration must not build on a disk that has lost writes, so it
 * waits for the journal. With nothing to migrate, which is nearly always, no screen waits.
 */
export async function openStorage(): Promise<void> {
  if (!needsMigration()) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, JOURNAL_WAIT_MS);
  });
  await Promise.race([recoverStore(), timeout]);
  clearTimeout(timer);
  migrate();
}

function* setDamageAside(collections: readonly Collection[]): Generator<number> {
  const all = readInOneGo(() =>
    collections.flatMap((collection) => pathsIn(collection).map((path) => ({ collection, path }))),
  );
  for (const [done, { collection, path }] of all.entries()) {
    if (isDamaged(collection, path)) entry(collection, ...path).setAside();
    yield done / all.length;
  }
}

/**
 * Runs once the first screen has been painted: it opens the journal, and sets damaged entries aside.
 * Returns whether lost writes came back, in which case that screen is out of date.
 */
export async function checkStorage(collections: readonly Collection[]): Promise<boolean> {
  const hasRecovered = await recoverStore();
  if (hasRecovered) migrate();
  void inSlices(setDamageAside(collections));
  return hasRecovered;
}
