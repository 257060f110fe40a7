// What is said of a sketch, on screen and to a screen reader.
import type { Move } from '../../../core/game';
import { heightOf } from '../../bird/narration';
import { starWords } from '../names';
import { whatLiesAhead } from '../narration';
import { takesSpare, takeTurn } from '../rules/flight';
import { NONE_SPENT, unspent } from '../rules/hand';
import type { Sketch } from './sketch';

/** `Sketch 2 0 1 takes 2 stars and leaves 3 4 in hand.` */
export function sketchWords({ flaps, tip, stars }: Sketch): string {
  const name = `Sketch ${flaps.join(' ')}`;
  if (tip.outcome) return `${name} crashes.`;
  const left = tip.spent === NONE_SPENT ? 'the whole hand' : `${unspent(tip).join(' ')} in hand`;
  return `${name} takes ${stars === 0 ? 'no star' : starWords(stars)} and leaves ${left}.`;
}

/** What the pencil points at: `2 would reach height 8, with 1 star.` */
export function choiceWords({ tip }: Sketch, flap: Move): string {
  const after = takeTurn(tip, flap);
  if (after.outcome) return `${flap} would crash.`;
  const prizes = [
    ...(after.score > tip.score ? [starWords(after.score - tip.score)] : []),
    ...(takesSpare(tip, after) ? ['a spare feather'] : []),
  ];
  return `${flap} would reach height ${heightOf(after.row)}${prizes[0] ? `, with ${prizes.join(' and ')}` : ''}.`;
}

export function tipWords({ tip, choices }: Sketch): string {
  if (tip.outcome) return '';
  return choices.length > 0 ? `From its end: ${whatLiesAhead(tip)}` : 'It can go no further.';
}
