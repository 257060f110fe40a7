// Whether storage holds anything of formats 1 to 3. The code that brings it over is fetched only then.
import { allKeys, isFromLaterRelease, readText, storedFormat } from '../store';

/** Entries with these prefixes are removed once they have been brought over. */
// prettier-ignore
const RETIRED = [
  'beaten', 'courses', 'daily', 'day-best', 'days', 'device', 'friend', 'history', 'me', 'run', 'setbacks', 'tried',
] as const;

/** These have kept their prefix, but held more in the earlier formats, which stored no number. */
const CHANGED = ['best', 'levels', 'tally'] as const;

export type EarlierPrefix = (typeof RETIRED | typeof CHANGED)[number];

const hasAny = (prefixes: readonly string[]): boolean =>
  allKeys().some((key) => prefixes.includes(key.split('/', 1)[0]!) && readText(key) !== null);

/** A tab of an earlier release that is still open writes earlier entries again. */
export const needsMigration = (): boolean =>
  storedFormat() === undefined
    ? hasAny([...RETIRED, ...CHANGED])
    : !isFromLaterRelease() && hasAny(RETIRED);
