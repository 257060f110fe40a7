// A game may have one other way to play it, such as Snake's Rooms.
import { html, nothing } from 'lit';
import type { GameInfo } from '../../core/game';
import { wayOf, waySwitchOf } from '../../core/options';
import { lastOptions } from '../../data/choices';
import { recentScores } from '../../data/history';
import { recordLists } from '../../data/records';
import { waitingRuns } from '../../data/saves';
import { addressOf } from '../../play/address';
import type { Visit } from '../../play/visit';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import type { Link } from '../navigation';
import { isStartScreen } from '../saved-runs';

/** The name and the address of the way that is not being played, if the game has two. */
function linkToOther(visit: Visit): Link | undefined {
  const { game, run } = visit.loop.cursor;
  const name = waySwitchOf(game.options);
  if (!name || !isStartScreen(visit)) return undefined;
  const options = { ...lastOptions(game), [name]: run.options[name] === 'on' ? 'off' : 'on' };
  return {
    label: wayOf(game.options, options) ?? 'Classic',
    address: addressOf(game.id, { options }),
  };
}

/** From the classic game to the other way, or back. */
export function otherWay({ visit, go }: Scene): Action | undefined {
  const link = linkToOther(visit);
  return link && { label: link.label, run: () => go({ address: link.address, replaces: true }) };
}

function hasTriedOtherWay({ id, options }: GameInfo): boolean {
  const lists = [...recordLists(id).keys(), ...recentScores(id).map((score) => score.options)];
  return (
    lists.some((list) => list.includes(`${waySwitchOf(options)}=on`)) ||
    waitingRuns(id).some(({ run }) => wayOf(options, run.options))
  );
}

/** The end of a classic run leads to the other way until that has been tried. */
export function wayToTry({ visit }: Scene): unknown {
  const { game, run } = visit.loop.cursor;
  const link = visit.ending && !wayOf(game.options, run.options) && linkToOther(visit);
  if (!link || hasTriedOtherWay(game)) return nothing;
  return html`<a class="way-to-try" href=${link.address}>Try ${link.label}</a>`;
}
