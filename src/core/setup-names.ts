// Setups as the texts under which they are stored. These are a format, and must never change.
import type { GameInfo } from './game';
import type { Options } from './options';

/** What a rules version adds to a name. Version 1 adds nothing, so the oldest names still hold. */
export const versionSuffix = (version: number): string => (version > 1 ? `&rules=${version}` : '');

export const versionIn = (name: string): number =>
  name.includes('&rules=') ? parseInt(name.split('&rules=')[1]!) : 1;

/**
 * Options and rules version, as in `&size=small&rules=2`. An option at its default is left out, so a
 * game can gain options and keep its names.
 */
export function optionsSuffix(game: GameInfo, options: Options): string {
  const chosen = Object.entries(options)
    .filter(([name, value]) => value !== game.options[name]?.default)
    .map(([name, value]) => `&${name}=${value}`);
  return chosen.sort().join('') + versionSuffix(game.version);
}
