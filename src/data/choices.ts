import type { GameInfo } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import { entry, type Collection } from './collection';
import { isGamePath, OptionsSchema } from './schemas';

/** The options last chosen for each game, and as `opponent` the computer player last taken on. */
export const choices: Collection<Options> = {
  prefix: 'options',
  schema: (path) => (isGamePath(path, 0) ? OptionsSchema : undefined),
  merge: (ours) => ours,
};

export const lastOptions = (game: GameInfo): Options =>
  withDefaults(game.options, entry(choices, game.id).read());

export const hasChosenOptions = (game: GameInfo): boolean =>
  entry(choices, game.id).read() !== undefined;

export const lastOpponent = (game: GameInfo): string | undefined =>
  entry(choices, game.id).read()?.opponent;

export function chooseOptions(game: GameInfo, options: Options): boolean {
  const opponent = lastOpponent(game);
  return entry(choices, game.id).write({ ...options, ...(opponent && { opponent }) });
}

/** Stepping past an opponent in the options is not taking them on, so this is noted apart. */
export function takeOn(game: GameInfo, opponent: string): void {
  const stored = entry(choices, game.id);
  if (lastOpponent(game) !== opponent) stored.write({ ...stored.read(), opponent });
}
