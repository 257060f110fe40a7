import { type GameInfo, applicableOptions } from '../core/game';
import {
  withoutFitted,
  type Options,
  variantOf,
  variantSwitchOf,
  withDefaults,
} from '../core/options';
import type { Setup } from '../core/run';
import { infoOf } from '../games/catalog';
import { entry, type Collection } from './collection';
import { type Save, waitingRuns } from './saves';
import { isGamePath, OptionsSchema } from './schemas';

/** The options last chosen for each game. */
export const choices: Collection<Options> = {
  prefix: 'options',
  schema: (path) => (isGamePath(path, 0) ? OptionsSchema : undefined),
  merge: (ours) => ours,
};

export const lastOptions = (game: GameInfo): Options =>
  withDefaults(game.options, entry(choices, game.id).read());

/** A choice in a game's variant leaves the options that only the classic game has. */
export function chooseOptions(game: GameInfo, options: Options): boolean {
  const all = { ...lastOptions(game), ...applicableOptions(game, options) };
  return entry(choices, game.id).write(withoutFitted(game.options, all));
}

export const isSameVariant = ({ options: table }: GameInfo, a: Options, b: Options): boolean =>
  variantOf(table, a) === variantOf(table, b);

/** A game's row on the menu leads to the variant last played. */
export function noteVariant(setup: Setup): void {
  const game = infoOf(setup);
  const [name, last] = [variantSwitchOf(game.options), lastOptions(game)];
  if (name && !isSameVariant(game, last, setup.options))
    chooseOptions(game, { ...last, [name]: setup.options[name]! });
}

/** The saved run that an address opens if it names nothing but the game. */
export const usualRun = (game: GameInfo): Save | undefined =>
  waitingRuns(game.id).find(
    ({ isFresh, run }) => isFresh && isSameVariant(game, run.options, lastOptions(game)),
  );
