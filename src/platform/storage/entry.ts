import * as v from 'valibot';
import { tell } from '../notices';
import { readText, writeText } from './texts';

const FORMAT = 1;
/** A schema fails with this message to say that the data is sound, but from a later release. */
export const FROM_LATER_RELEASE = 'later';

const Envelope = v.object({
  format: v.pipe(v.number(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

/** One stored value. Each has its own key, so damage and other tabs cannot reach the rest. */
export interface Entry<T> {
  read(): T | undefined;
  write(data: T): void;
  remove(): void;
}

function decode<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
): { data: T } | 'later' | 'damaged' {
  try {
    const { format, data } = v.parse(Envelope, JSON.parse(text));
    return format > FORMAT ? 'later' : { data: v.parse(schema, data, { abortEarly: true }) };
  } catch (error) {
    return v.isValiError(error) && error.message === FROM_LATER_RELEASE ? 'later' : 'damaged';
  }
}

export function entry<T>(key: string, schema: v.GenericSchema<unknown, T>): Entry<T> {
  /** The last text known to be sound, which a write need not validate again. */
  let sound: string | null = null;

  /** What is stored, or null if something is there that must not be touched. */
  function inspect(): { data?: T } | null {
    const text = readText(key);
    const found = text === null ? {} : decode(text, schema);
    if (typeof found === 'object') {
      sound = text;
      return found;
    }
    if (found === 'later') {
      tell('Some data is from a newer release. That progress is not kept until the app updates.');
      return null;
    }
    tell('Some stored data was damaged and has been set aside. That progress is not kept.');
    return writeText(`damaged/${key}/${Date.now()}`, text) && writeText(key, null) ? {} : null;
  }

  return {
    read: () => inspect()?.data,
    write(data) {
      if (readText(key) !== sound && !inspect()) return;
      sound = JSON.stringify({ format: FORMAT, data });
      writeText(key, sound);
    },
    remove() {
      if (inspect()) writeText(key, null);
    },
  };
}
