// A game may have one variant, such as Snake's Rooms.
import { variantOf, variantSwitchOf } from '../../core/options';
import { lastOptions } from '../../data/choices';
import { addressOf } from '../../play/address';
import type { Visit } from '../../play/visit';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import type { Link } from '../navigation';
import { isStartScreen } from '../saved-runs';

/** The name and the address of the variant that is not being played, if the game has two. */
export function linkToOther(visit: Visit): Link | undefined {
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
