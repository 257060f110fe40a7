// A game may have one variant, such as Snake's Rooms.
import { html, nothing } from 'lit';
import type { GameInfo } from '../../core/game';
import { variantOf, variantSwitchOf } from '../../core/options';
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

/** The name and the address of the variant that is not being played, if the game has two. */
function linkToOther(visit: Visit): Link | undefined {
  const { game, run } = visit.loop.cursor;
  const name = variantSwitchOf(game.options);
  if (!name || !isStartScreen(visit)) return undefined;
  const options = { ...lastOptions(game), [name]: run.options[name] === 'on' ? 'off' : 'on' };
  return {
    label: variantOf(game.options, options) ?? 'Classic',
    address: addressOf(game.id, { options }),
  };
}

/** From the classic game to the variant, or back. */
export function otherVariant({ visit, go }: Scene): Action | undefined {
  const link = linkToOther(visit);
  return link && { label: link.label, run: () => go({ address: link.address, replaces: true }) };
}

function hasTriedVariant({ id, options }: GameInfo): boolean {
  const lists = [...recordLists(id).keys(), ...recentScores(id).map((score) => score.options)];
  return (
    lists.some((list) => list.includes(`${variantSwitchOf(options)}=on`)) ||
    waitingRuns(id).some(({ run }) => variantOf(options, run.options))
  );
}

/** The end of a classic run leads to the variant until that has been tried. */
export function variantToTry({ visit }: Scene): unknown {
  const { game, run } = visit.loop.cursor;
  const link = visit.ending && !variantOf(game.options, run.options) && linkToOther(visit);
  if (!link || hasTriedVariant(game)) return nothing;
  return html`<a class="variant-to-try" href=${link.address}>Try ${link.label}</a>`;
}
