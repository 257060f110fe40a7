import { MAX_STEPS } from '../../core/run';
import { entries, keyOf } from '../collection';
import { FORMAT } from '../store';
import { APP, MAX_TOTAL_STEPS } from './file';
import type { Portable } from './portable';

/**
 * All records, runs and settings, as the text of one JSON file with an entry on each line. Runs past
 * the limits of an import would have the whole file refused, so the longest stay behind and are counted.
 */
export function exportAll(collections: readonly Portable[]): { text: string; leftOut: number } {
  const all = collections.flatMap((collection) =>
    entries(collection).map(({ path, data }) => ({
      line: `${JSON.stringify(keyOf(collection, path))}: ${JSON.stringify(data)}`,
      steps: collection.claims(data).reduce((sum, { run }) => sum + run.steps, 0),
    })),
  );
  const tooLong = new Set();
  let total = 0;
  for (const one of all.toSorted((a, b) => a.steps - b.steps)) {
    total += one.steps;
    if (one.steps > MAX_STEPS || total > MAX_TOTAL_STEPS) tooLong.add(one);
  }
  const lines = all.filter((one) => !tooLong.has(one)).map(({ line }) => line);
  const text = `{"app": "${APP}", "format": ${FORMAT}, "entries": {\n${lines.join(',\n')}\n}}\n`;
  return { text, leftOut: tooLong.size };
}
