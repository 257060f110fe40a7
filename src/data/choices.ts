import type { Game } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import { entry, type Portable } from './collection';
import { isGamePath, OptionsSchema } from './schemas';

/** The options last chosen for each game. */
export const choices: Portable<Options> = {
  prefix: 'options',
  schema: (path) => (isGamePath(path, 0) ? OptionsSchema : undefined),
  merge: (ours) => ours,
  noun: () => 'option set',
};

export const lastOptions = (game: Game): Options =>
  withDefaults(game.options, entry(choices, game.id).read());

export const chooseOptions = (game: Game, options: Options): boolean =>
  entry(choices, game.id).write(options);
