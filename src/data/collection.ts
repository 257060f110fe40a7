import * as v from 'valibot';
import { tell } from '../platform/notices';
import { ageOf } from './age';
import { allKeys, readText, transaction, writeText } from './store';

export type Schema<T> = v.GenericSchema<unknown, T>;
/** The parts of a key after its prefix. */
export type Path = readonly string[];

/** A schema fails with this message to say that the data is valid, but from a later release. */
export const FROM_LATER_RELEASE = 'later';

/** One kind of stored thing. Each entry has a key of its own, so damage cannot reach the rest. */
export interface Collection<T = unknown> {
  readonly prefix: string;
  /** The storage format that its entries are written in, if not 1. It reads all earlier ones. */
  readonly format?: number;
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
  /** Moves a damaged entry out of the way, without losing it. */
  setAside(): void;
}

const NEWER_DATA =
  'Some data is from a newer release. That progress is not kept until the app updates.';

export const keyOf = ({ prefix }: Collection, path: Path): string => [prefix, ...path].join('/');

const Envelope = v.object({
  format: v.pipe(v.number(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

/** The last text of each key that was found valid, so that it is not checked again. */
const validated = new Map<string, { text: string; data: unknown }>();

function decode<T>(
  text: string,
  schema: Schema<T>,
  known: number,
): { data: T } | 'later' | 'damaged' {
  try {
    const { format, data } = v.parse(Envelope, JSON.parse(text));
    return format > known ? 'later' : { data: v.parse(schema, data, { abortEarly: true }) };
  } catch (error) {
    return v.isValiError(error) && error.message === FROM_LATER_RELEASE ? 'later' : 'damaged';
  }
}

/** What a key holds: data or nothing, text that is damaged, or an entry of a later release. */
function inspect<T>(collection: Collection<T>, path: Path): { data?: T } | 'later' | 'damaged' {
  const key = keyOf(collection, path);
  const text = readText(key);
  if (text === null) return {};
  if (validated.get(key)?.text === text) return validated.get(key) as { data: T };
  const schema = collection.schema(path);
  const found = schema ? decode(text, schema, collection.format ?? 1) : 'later';
  if (typeof found === 'object') validated.set(key, { text, ...found });
  return found;
}

export const isDamaged = (collection: Collection, path: Path): boolean =>
  inspect(collection, path) === 'damaged';

function read<T>(collection: Collection<T>, path: Path): T | undefined {
  const found = inspect(collection, path);
  if (found === 'later') tell(NEWER_DATA);
  return typeof found === 'object' ? found.data : undefined;
}

export function entry<T>(collection: Collection<T>, ...path: Path): Stored<T> {
  const key = keyOf(collection, path);

  function setAside(): void {
    tell('Some stored data was damaged and has been set aside. That progress is not kept.');
    transaction(() => {
      writeText(`damaged/${key}/${Date.now()}`, readText(key));
      writeText(key, null);
    });
  }

  /** Damaged text is set aside first, and an entry of a later release is never touched. */
  function replace(text: string | null): boolean {
    const found = inspect(collection, path);
    if (found === 'later') {
      tell(NEWER_DATA);
      return false;
    }
    return transaction(() => {
      if (found === 'damaged') setAside();
      writeText(key, text);
    });
  }

  function write(data: T): boolean {
    const text = JSON.stringify({ format: collection.format ?? 1, data });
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
    setAside,
  };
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

/** The paths that begin with `start`, in order. Their entries may be damaged or from a later release. */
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

/** Bounds a collection: of the entries, only the `count` whose times are nearest to now are kept. */
export function keepNearest(
  collection: Collection,
  candidates: readonly { path: Path; time: number }[],
  count: number,
): void {
  const farthest = candidates.toSorted((a, b) => ageOf(a.time) - ageOf(b.time)).slice(count);
  for (const { path } of farthest) entry(collection, ...path).remove();
}
