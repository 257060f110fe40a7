import { MAX_STEPS } from '../../core/run';
import { entries, keyOf } from '../collection';
import { APP, FORMAT } from './file';
import type { Portable } from './portable';

/**
 * All records, runs and settings, as the text of one JSON file. A run past the limit would have the
 * whole file refused, so it stays behind and is counted.
 */
export function exportAll(collections: readonly Portable[]): { text: string; leftOut: number } {
  const byKey: Record<string, unknown> = {};
  let leftOut = 0;
  for (const collection of collections) {
    for (const { path, data } of entries(collection)) {
      if (collection.claims(data).some(({ run }) => run.steps > MAX_STEPS)) leftOut++;
      else byKey[keyOf(collection, path)] = data;
    }
  }
  return { text: JSON.stringify({ app: APP, format: FORMAT, entries: byKey }, null, 1), leftOut };
}
