import * as v from 'valibot';
import { tell } from '../platform/notices';
import { keysUnder, readText, transaction, writeText } from './store';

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

/** One entry. A change returns whether it will outlast the page. */
export interface Stored<T> {
  read(): T | undefined;
  write(data: T): boolean;
  merge(data: T): boolean;
  remove(): boolean;
  /** Moves a damaged entry out of the way, without losing it. */
  setAside(): void;
}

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

export function entry<T>(collection: Collection<T>, ...path: Path): Stored<T> {
  const { prefix, format = 1 } = collection;
  const key = [prefix, ...path].join('/');

  function setAside(): void {
    tell('Some stored data was damaged and has been set aside. That progress is not kept.');
    transaction(() => {
      writeText(`damaged/${key}/${Date.now()}`, readText(key));
      writeText(key, null);
    });
  }

  /** What is stored, or null if something is there that must not be touched. */
  function inspect(): { data?: T } | null {
    const text = readText(key);
    if (text === null) return {};
    if (validated.get(key)?.text === text) return validated.get(key) as { data: T };
    const schema = collection.schema(path);
    const found = schema ? decode(text, schema, format) : 'later';
    if (found === 'later') {
      tell('Some data is from a newer release. That progress is not kept until the app updates.');
      return null;
    }
    if (found === 'damaged') return (setAside(), {});
    validated.set(key, { text, ...found });
    return found;
  }

  function write(data: T): boolean {
    if (!inspect()) return false;
    const text = JSON.stringify({ format, data });
    validated.set(key, { text, data });
    return writeText(key, text);
  }

  return {
    read: () => inspect()?.data,
    write,
    merge(theirs) {
      const ours = inspect()?.data;
      return write(ours === undefined ? theirs : collection.merge(ours, theirs, path));
    },
    remove: () => inspect() !== null && writeText(key, null),
    setAside,
  };
}

/** The valid entries whose paths begin with `start`, in the order of their keys. */
export function entries<T>(collection: Collection<T>, ...start: Path): { path: Path; data: T }[] {
  const folder = [collection.prefix, ...start].join('/');
  return keysUnder(folder)
    .filter((key) => `${key}/`.startsWith(`${folder}/`))
    .sort()
    .flatMap((key) => {
      const path = key.split('/').slice(1);
      const data = entry(collection, ...path).read();
      return data === undefined ? [] : { path, data };
    });
}
