import { heightOf, LEGEND, narrate } from '../bird/narration';
import { BIRD_COLUMN } from '../bird/rules';
import type { Aloft } from './rules/game';
import { flapsLeft, TURNS } from './rules/flight';

/** Four turns: more than it takes to earn Silver, and few enough to keep in mind. */
const COLUMNS_TOLD = 8;

const FLIGHT =
  'A turn flies two columns. Flap 0 falls 1 and 1; 1 rises 1 and 0; 2 rises 1 and 1; 3 rises 2 and 1; 4 rises 2 and 2.';

function starsAhead({ stars }: Aloft): string {
  const near = stars
    .slice(BIRD_COLUMN + 1, BIRD_COLUMN + 1 + COLUMNS_TOLD)
    .flatMap((row, at) => (row === null ? [] : `in ${at + 1} at ${heightOf(row)}`));
  return near.length > 0 ? `Stars ${near.join(', ')}.` : 'No star near.';
}

/** `Turn 4, 1 taken. Height 6. In 7, gap 1 to 7. Stars in 2 at 7, in 5 at 3. Flaps 0, 2, 4.` */
export function narrateCourse(view: Aloft): string {
  const { flaps, score, par, spent } = view;
  const legend = flaps.length === 0 ? `${LEGEND} ${FLIGHT} ${TURNS} turns, par ${par}. ` : '';
  return `${legend}Turn ${flaps.length + 1}, ${score} taken. ${narrate(view).trim()} ${starsAhead(view)} Flaps ${flapsLeft(spent).join(', ')}.`;
}
