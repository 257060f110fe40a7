// What MDN's compatibility data says of a feature, named by its path there: `api.Navigator.share`.
import { createRequire } from 'node:module';
import type { BrowserName, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { BROWSERS } from '../../../src/node/build/browsers';

/** A feature that a file uses, and the browsers that are too old for it. */
export interface Offence {
  readonly file: string;
  readonly feature: string;
  readonly needs: string[];
}

// Required, not imported: vitest would otherwise transform 20 MB of JSON.
const data: Identifier = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST: [BrowserName, string][] = [
  ['chrome', BROWSERS.chrome],
  ['chrome_android', BROWSERS.chrome],
  ['firefox', BROWSERS.firefox],
  ['firefox_android', BROWSERS.firefox],
  ['safari', BROWSERS.safari],
  ['safari_ios', BROWSERS.ios],
];

const entryOf = (feature: string) =>
  feature.split('.').reduce<Identifier | undefined>((entry, key) => entry?.[key], data);

export const isKnown = (feature: string) => entryOf(feature)?.__compat !== undefined;

/** Every feature below this one, at any depth. */
export const featuresUnder = (feature: string): string[] =>
  Object.keys(entryOf(feature) ?? {})
    .filter((key) => key !== '__compat')
    .flatMap((key) => [`${feature}.${key}`, ...featuresUnder(`${feature}.${key}`)]);

const byVersion = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });

/** The version from which a browser has a feature, if it does today. */
function firstVersion(history: SimpleSupportStatement[], prefixes: string[]) {
  const usable = history.filter(
    ({ version_added, flags, alternative_name, prefix }) =>
      version_added &&
      version_added !== 'preview' &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix)),
  );
  const current = usable.filter((span) => !span.version_removed);
  // Partial support can mean "parsed, but has no effect". It counts only where there is no better.
  const full = current.filter((span) => !span.partial_implementation);
  return (full.length > 0 ? full : current)
    .map((span) => String(span.version_added).replace('≤', ''))
    .sort(byVersion)[0];
}

/** What a feature needs beyond the oldest browsers. `prefixes` are those it is also written with. */
function needsOf(feature: string, prefixes: string[] = []): string[] {
  const support = entryOf(feature)?.__compat?.support;
  return OLDEST.flatMap(([browser, oldest]) => {
    if (!support?.[browser]) return [];
    const first = firstVersion([support[browser]].flat(), prefixes);
    if (!first) return [`${browser} (no version)`];
    return byVersion(first, oldest) > 0 ? [`${browser} ${first}`] : [];
  });
}

export const offencesOf = (file: string, features: string[], prefixes?: string[]): Offence[] =>
  features
    .map((feature) => ({ file, feature, needs: needsOf(feature, prefixes) }))
    .filter(({ needs }) => needs.length > 0);
