// A game may have one other way to play it, such as Snake's Rooms.
import { wayOf, waySwitchOf } from '../../core/options';
import { lastOptions } from '../../data/choices';
import { recentScores } from '../../data/history';
import { recordLists } from '../../data/records';
import { waitingRuns } from '../../data/saves';
import { addressOf } from '../../play/address';
import type { Visit } from '../../play/visit';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import { isStartScreen } from '../saved-runs';

/** From the classic game to the other way, or back. */
export function otherWay({ visit, go }: Scene): Action | undefined {
  const { game, run } = visit.loop.cursor;
  const name = waySwitchOf(game.options);
  if (!name || !isStartScreen(visit)) return undefined;
  const options = { ...lastOptions(game), [name]: run.options[name] === 'on' ? 'off' : 'on' };
  return {
    label: wayOf(game.options, options) ?? 'Classic',
    run: () => go({ address: addressOf(game.id, { options }), replaces: true }),
  };
}

/** The end of a classic run mentions the other way until that has been tried. */
export function wayToTry(visit: Visit): string | undefined {
  const { id, options } = visit.loop.cursor.game;
  const name = waySwitchOf(options);
  if (!name || !visit.ending || !isStartScreen(visit) || wayOf(options, visit.run.options))
    return undefined;
  const lists = [...recordLists(id).keys(), ...recentScores(id).map((score) => score.options)];
  const isTried =
    lists.some((list) => list.includes(`${name}=on`)) ||
    waitingRuns(id).some(({ run }) => wayOf(options, run.options));
  return isTried
    ? undefined
    : `Try ${options[name]!.way}: tap Play again, and then ${options[name]!.way}`;
}
