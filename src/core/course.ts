// The names under which courses are stored. They are a format, and must never change.
import { checksum } from './checksum';
import type { GameInfo } from './game';
import type { Setup } from './run';

/** What a rules version adds to a name. Version 1 adds nothing, so the oldest names still hold. */
export const versionSuffix = (version: number): string => (version > 1 ? `&rules=${version}` : '');

export const versionIn = (name: string): number =>
  name.includes('&rules=') ? parseInt(name.split('&rules=')[1]!) : 1;

/**
 * All of a setup but its seed, as in `&size=small&rules=2`. An option at its default is left out,
 * so a game can gain options and keep its names.
 */
function variantOf(game: GameInfo, { options, version, level }: Setup): string {
  const chosen = Object.entries(options)
    .filter(([name, value]) => value !== game.options[name]?.default)
    .map(([name, value]) => `&${name}=${value}`)
    .sort();
  const text = level === undefined ? '' : `&text=${checksum(level)}`;
  return chosen.join('') + versionSuffix(version) + text;
}

/** Two setups of one game have the same name if they are the same course. */
export const courseName = (game: GameInfo, setup: Setup): string =>
  setup.seed + variantOf(game, setup);
