import type { GameInfo } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import { entry, type Collection } from './collection';
import { isGamePath, OptionsSchema } from './schemas';

/** The options last chosen for each game, and as `opponent` the last computer player that they named. */
export const choices: Collection<Options> = {
  prefix: 'options',
  schema: (path) => (isGamePath(path, 0) ? OptionsSchema : undefined),
  merge: (ours) => ours,
};

export const lastOptions = (game: GameInfo): Options =>
  withDefaults(game.options, entry(choices, game.id).read());

export const lastOpponent = (game: GameInfo): string | undefined =>
  game.opponent?.(lastOptions(game)) ?? entry(choices, game.id).read()?.opponent;

export function chooseOptions(game: GameInfo, options: Options): boolean {
  const opponent = game.opponent?.(options) ?? lastOpponent(game);
  return entry(choices, game.id).write({ ...options, ...(opponent && { opponent }) });
}
