// localStorage can be written in a page's last moment, but Chromium holds it in memory for many
// seconds, and a killed browser loses those. IndexedDB reaches the disk at once, but not from a
// closing page. So each write goes to both, numbered, and start-up redoes those that were lost.

export interface Write {
  readonly key: string;
  /** Null removes the entry. */
  readonly text: string | null;
  readonly number: number;
}

const STORE = 'writes';
let database: IDBDatabase | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** The last write to each key. The first call opens the journal, which takes no writes until then. */
export async function readJournal(): Promise<Write[]> {
  if (!database) {
    const opening = indexedDB.open('ascii-arcade', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'key' });
    database = await resultOf(opening);
    database.onversionchange = () => database?.close();
  }
  return (await resultOf(database.transaction(STORE).objectStore(STORE).getAll())) as Write[];
}

function change(work: (store: IDBObjectStore) => void): void {
  if (!database) return;
  try {
    const transaction = database.transaction(STORE, 'readwrite');
    work(transaction.objectStore(STORE));
    transaction.commit();
  } catch {
    // localStorage has the writes; only the cover against a killed browser is missing.
  }
}

export function addToJournal(writes: readonly Write[], { afresh = false } = {}): void {
  if (writes.length === 0) return;
  change((store) => {
    if (afresh) store.clear();
    for (const write of writes) store.put(write);
  });
}

export function dropFromJournal(keys: readonly string[]): void {
  if (keys.length > 0) change((store) => keys.forEach((key) => store.delete(key)));
}
