import { type GameInfo, thatApply } from '../core/game';
import { chosenOf, type Options, wayOf, waySwitchOf, withDefaults } from '../core/options';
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

/** A choice in a game's other way leaves the options that only the classic game has. */
export function chooseOptions(game: GameInfo, options: Options): boolean {
  const all = { ...lastOptions(game), ...thatApply(game, options) };
  return entry(choices, game.id).write(chosenOf(game.options, all));
}

export const isSameWay = ({ options: table }: GameInfo, a: Options, b: Options): boolean =>
  wayOf(table, a) === wayOf(table, b);

/** A game's row on the menu leads to the way last played. */
export function noteWay(setup: Setup): void {
  const game = infoOf(setup);
  const [name, last] = [waySwitchOf(game.options), lastOptions(game)];
  if (name && !isSameWay(game, last, setup.options))
    chooseOptions(game, { ...last, [name]: setup.options[name]! });
}

/** The saved run that an address opens if it names nothing but the game. */
export const usualRun = (game: GameInfo): Save | undefined =>
  waitingRuns(game.id).find(
    ({ isFresh, run }) => isFresh && isSameWay(game, run.options, lastOptions(game)),
  );
