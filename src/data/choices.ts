import type { GameInfo } from '../core/game';
import { chosenOf, type Options, withDefaults } from '../core/options';
import { entry, type Collection } from './collection';
import { isGamePath, OptionsSchema } from './schemas';

/** The options last chosen for each game. */
export const choices: Collection<Options> = {
  prefix: 'options',
  schema: (path) => (isGamePath(path, 0) ? OptionsSchema : undefined),
  merge: (ours) => ours,
};

export const lastOptions = (game: GameInfo): Options =>
  withDefaults(game.options, entry(choices, game.id).read());

export const chooseOptions = (game: GameInfo, options: Options): boolean =>
  entry(choices, game.id).write(chosenOf(game.options, options));
