import { MAX_STEPS } from '../../core/code';
import { entry } from '../../platform/storage/entry';
import { keysUnder } from '../../platform/storage/texts';
import { kindOf } from './kinds';

export const APP = 'ascii-arcade';
export const FORMAT = 1;

/**
 * All records, runs and settings, as the text of one JSON file. A run past the limit would have the
 * whole file refused, so it stays behind and is counted.
 */
export function exportAll(): { text: string; leftOut: number } {
  const entries: Record<string, unknown> = {};
  let leftOut = 0;
  for (const key of keysUnder('').sort()) {
    const kind = kindOf(key);
    const data = kind && entry(key, kind.schema).read();
    if (!kind || data === undefined) continue;
    if ((kind.claim?.(data).run.steps ?? 0) > MAX_STEPS) leftOut++;
    else entries[key] = data;
  }
  return { text: JSON.stringify({ app: APP, format: FORMAT, entries }, null, 1), leftOut };
}
