import * as v from 'valibot';
import { tell } from '../platform/notices';
import { allKeys, isFromLaterRelease, readText, transaction, writeText } from './store';

export type Schema<T> = v.GenericSchema<unknown, T>;
/** The parts of a key after its prefix. */
export type Path = readonly string[];

/** One kind of stored thing. Each entry has a key of its own, so damage cannot reach the rest. */
export interface Collection<T = unknown> {
  readonly prefix: string;
  /** Undefined for a path that this release does not know. */
  schema(path: Path): Schema<T> | undefined;
  /** Joins an entry from elsewhere to ours. Doing so twice must change nothing more. */
  merge(ours: T, theirs: T, path: Path): T;
}

/** One entry. Reading it never writes. A change returns whether it will outlast the page. */
export interface Stored<T> {
  read(): T | undefined;
  write(data: T): boolean;
  merge(data: T): boolean;
  remove(): boolean;
}

export const keyOf = ({ prefix }: Pick<Collection, 'prefix'>, path: Path): string =>
  [prefix, ...path].join('/');

/** Every release has wrapped its entries so. The storage's own format is kept once, by the store. */
const Envelope = v.object({ format: v.number(), data: v.optional(v.unknown()) });

/** The data in an entry's text, unless that is damaged. */
export function decode<T>(text: string, schema: Schema<T> | undefined): { data: T } | undefined {
  try {
    const { data } = v.parse(Envelope, JSON.parse(text));
    return schema && { data: v.parse(schema, data, { abortEarly: true }) };
  } catch {
    return undefined;
  }
}

/** The last text of each key that was found valid, so that it is not checked again. */
const validated = new Map<string, { text: string; data: unknown }>();

function read<T>(collection: Collection<T>, path: Path): T | undefined {
  const key = keyOf(collection, path);
  const text = readText(key);
  if (text === null) return undefined;
  if (validated.get(key)?.text === text) return validated.get(key)!.data as T;
  const found = decode(text, collection.schema(path));
  if (found) validated.set(key, { text, ...found });
  return found?.data;
}

/** What a later release has stored is not damaged, though this one may be unable to read it. */
export const isDamaged = (collection: Collection, path: Path): boolean =>
  read(collection, path) === undefined &&
  readText(keyOf(collection, path)) !== null &&
  !isFromLaterRelease();

/** Moves a damaged entry out of the way, without losing it. */
export function setAside(key: string): void {
  tell('Some stored data was damaged and has been set aside. That progress is not kept.');
  transaction(() => {
    writeText(`damaged/${key}/${Date.now()}`, readText(key));
    writeText(key, null);
  });
}

export function entry<T>(collection: Collection<T>, ...path: Path): Stored<T> {
  const key = keyOf(collection, path);

  const replace = (text: string | null): boolean =>
    transaction(() => {
      if (isDamaged(collection, path)) setAside(key);
      writeText(key, text);
    });

  function write(data: T): boolean {
    const text = JSON.stringify({ format: 1, data });
    const isStored = replace(text);
    if (readText(key) === text) validated.set(key, { text, data });
    return isStored;
  }

  return {
    read: () => read(collection, path),
    write,
    merge(theirs) {
      const ours = read(collection, path);
      return write(ours === undefined ? theirs : collection.merge(ours, theirs, path));
    },
    remove: () => replace(null),
  };
}

/** An entry from elsewhere, which has yet to be merged. */
export interface Item {
  readonly collection: Collection;
  readonly path: Path;
  readonly data: unknown;
}

/** Items with the same key are joined first, so that each entry is written once. */
export function mergeItems(items: readonly Item[]): void {
  const byKey = new Map<string, Item>();
  for (const { collection, path, data } of items) {
    const before = byKey.get(keyOf(collection, path));
    const joined = before ? collection.merge(before.data, data, path) : data;
    byKey.set(keyOf(collection, path), { collection, path, data: joined });
  }
  for (const { collection, path, data } of byKey.values()) entry(collection, ...path).merge(data);
}

interface Entry<T> {
  readonly path: Path;
  readonly data: T;
}

/** During `readInOneGo`, all keys, and the entries of each folder that has been read. */
let reading:
  { keys: readonly string[]; folders: Map<string, readonly Entry<unknown>[]> } | undefined;

/** Runs `work`, which must not write. Storage is listed once for all of it, and no folder is read twice. */
export function readInOneGo<T>(work: () => T): T {
  const outer = reading;
  reading ??= { keys: allKeys(), folders: new Map() };
  try {
    return work();
  } finally {
    reading = outer;
  }
}

/** The paths that begin with `start`, in order. Their entries may be damaged. */
export function pathsIn(collection: Collection, ...start: Path): Path[] {
  const folder = keyOf(collection, start);
  const inside = `${folder}/`;
  return (reading?.keys ?? allKeys())
    .filter((key) => key.startsWith(inside) || key === folder)
    .sort()
    .map((key) => key.split('/').slice(1));
}

/** The valid entries whose paths begin with `start`, in the order of their keys. */
export function entries<T>(collection: Collection<T>, ...start: Path): readonly Entry<T>[] {
  const folder = keyOf(collection, start);
  const found =
    (reading?.folders.get(folder) as Entry<T>[] | undefined) ??
    pathsIn(collection, ...start).flatMap((path) => {
      const data = read(collection, path);
      return data === undefined ? [] : { path, data };
    });
  reading?.folders.set(folder, found);
  return found;
}
