import type { Offence } from './support';

/** A line for each offence that is not allowed, and for each allowance that has outlived its use. */
export function complaintsAbout(offences: Offence[], allowed: string[]): string[] {
  const tooNew = offences
    .filter(({ feature }) => !allowed.includes(feature))
    .map(({ file, feature, needs }) => `${file}: ${feature} needs ${needs.join(', ')}`);
  const stale = allowed
    .filter((feature) => !offences.some((offence) => offence.feature === feature))
    .map((feature) => `${feature} no longer needs to be allowed`);
  return [...new Set(tooNew), ...stale];
}
