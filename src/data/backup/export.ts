import { MAX_STEPS } from '../../core/run';
import { entries } from '../collection';
import { APP, FORMAT, PORTABLE } from './file';

/**
 * All records, runs and settings, as the text of one JSON file. A run past the limit would have the
 * whole file refused, so it stays behind and is counted.
 */
export function exportAll(): { text: string; leftOut: number } {
  const byKey: Record<string, unknown> = {};
  let leftOut = 0;
  for (const collection of PORTABLE) {
    for (const { path, data } of entries(collection)) {
      if ((collection.claim?.(data)?.run.steps ?? 0) > MAX_STEPS) leftOut++;
      else byKey[[collection.prefix, ...path].join('/')] = data;
    }
  }
  return { text: JSON.stringify({ app: APP, format: FORMAT, entries: byKey }, null, 1), leftOut };
}
