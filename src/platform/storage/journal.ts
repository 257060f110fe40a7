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
/** The last write to each key that was made before the database opened. */
const early = new Map<string, Write>();

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** Opens the journal, and gives the last write to each key that it held, oldest first. */
export async function openJournal(): Promise<Write[]> {
  const opening = indexedDB.open('ascii-arcade', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'key' });
  database = await resultOf(opening);
  database.onversionchange = () => database?.close();
  const reading = database.transaction(STORE).objectStore(STORE).getAll();
  early.forEach(addToJournal);
  early.clear();
  const writes = (await resultOf(reading)) as Write[];
  return writes.sort((a, b) => a.number - b.number);
}

export function addToJournal(write: Write): void {
  if (!database) return void early.set(write.key, write);
  try {
    const transaction = database.transaction(STORE, 'readwrite');
    transaction.objectStore(STORE).put(write);
    transaction.commit();
  } catch {
    // localStorage has the write; only the cover against a killed browser is missing.
  }
}
