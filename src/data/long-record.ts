import * as v from 'valibot';
import type { Schema } from './collection';

/** A schema for a record that grows over the years. `v.record` copies each entry, which takes several times as long. */
export function longRecord<T>(
  key: RegExp,
  isValue: (value: unknown) => boolean,
): Schema<Readonly<Record<string, T>>> {
  return v.custom<Record<string, T>>((input) => {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) return false;
    const record = input as Record<string, unknown>;
    return Object.keys(record).every((name) => key.test(name) && isValue(record[name]));
  });
}
