// The order in which storage is opened: recover, migrate, and only then read.
import { inSlices } from '../platform/slices';
import {
  type Collection,
  decode,
  isDamaged,
  keyOf,
  pathsIn,
  readInOneGo,
  setAside,
} from './collection';
import { needsMigration } from './earlier/detection';
import { EARLIER_KINDS, migrate } from './earlier/migration';
import type { IsWhole } from './recovery';
import { askForUpdate, isFromLaterRelease, recoverStore } from './store';

/** Some versions of Safari never answer a request for the journal. */
const JOURNAL_WAIT_MS = 2000;

const isWholeIn =
  (collections: readonly Collection[]): IsWhole =>
  (key, text) => {
    // This release cannot tell what is damaged in a later one's entries.
    if (isFromLaterRelease()) return true;
    const [prefix, ...path] = key.split('/');
    const kind = [...collections, ...EARLIER_KINDS].find((one) => one.prefix === prefix);
    return !kind || decode(text, kind.schema(path)) !== undefined;
  };

/**
 * Runs before anything is read. A migration must not build on a disk that has lost writes, so it
 * waits for the journal. With nothing to migrate, which is nearly always, no screen waits.
 */
export async function openStorage(collections: readonly Collection[]): Promise<void> {
  if (isFromLaterRelease()) askForUpdate();
  if (!needsMigration()) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, JOURNAL_WAIT_MS);
  });
  await Promise.race([recoverStore(isWholeIn(collections)), timeout]);
  clearTimeout(timer);
  migrate();
}

function* setDamageAside(collections: readonly Collection[]): Generator<number> {
  const all = readInOneGo(() =>
    collections.flatMap((collection) => pathsIn(collection).map((path) => ({ collection, path }))),
  );
  for (const [done, { collection, path }] of all.entries()) {
    if (isDamaged(collection, path)) setAside(keyOf(collection, path));
    yield done / all.length;
  }
}

/**
 * Runs once the first screen has been painted: it opens the journal, and sets damaged entries aside.
 * Returns whether lost writes came back, in which case that screen is out of date.
 */
export async function checkStorage(collections: readonly Collection[]): Promise<boolean> {
  const hasRecovered = await recoverStore(isWholeIn(collections));
  if (hasRecovered) migrate();
  void inSlices(setDamageAside(collections));
  return hasRecovered;
}
