// What is said of a sketch, on screen and to a screen reader.
import type { Move } from '../../../core/game';
import { heightOf } from '../../bird/narration';
import { starWords } from '../names';
import { whatLiesAhead } from '../narration';
import { takesSpare, takeTurn } from '../rules/flight';
import type { Sketch } from './sketch';

export function sketchWords({ tip, stars }: Sketch): string {
  if (tip.outcome) return 'The sketch crashes.';
  return `The sketch takes ${stars === 0 ? 'no star' : starWords(stars)}.`;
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

/** What the eye gets from the board: the sketch's flaps, and what lies beyond its end. */
export function tipWords({ flaps, tip, choices }: Sketch): string {
  const route = `It is ${flaps.join(', ')}.`;
  if (tip.outcome) return route;
  return `${route} ${choices.length > 0 ? `From its end: ${whatLiesAhead(tip)}` : 'It can go no further.'}`;
}
