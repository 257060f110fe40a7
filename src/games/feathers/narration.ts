import { heightOf, LEGEND, narrate } from '../bird/narration';
import { BIRD_COLUMN } from '../bird/rules';
import type { Flight, RowByColumn } from './rules/flight';
import type { FeathersView } from './rules/game';
import { unspent } from './rules/hand';

/** Four turns: more than it takes to earn Silver, and few enough to keep in mind. */
const COLUMNS_TOLD = 8;

const FLIGHT =
  'A turn flies two columns. Flap 0 falls 1 and 1; 1 rises 1 and 0; 2 rises 1 and 1; 3 rises 2 and 1; 4 rises 2 and 2.';

const near = <Thing>(byColumn: readonly Thing[]): Thing[] =>
  byColumn.slice(BIRD_COLUMN + 1, BIRD_COLUMN + 1 + COLUMNS_TOLD);

const placesOf = (things: RowByColumn): string[] =>
  near(things).flatMap((row, at) => (row === null ? [] : `in ${at + 1} at ${heightOf(row)}`));

const sentence = (subject: string, places: readonly string[]): string[] =>
  places.length > 0 ? [`${subject} ${places.join(', ')}.`] : [];

/** `Height 6. In 7, gap 1 to 7. Stars in 2 at 7, in 5 at 3. Updraught in 4. Flaps 0, 2, 4.` */
export function whatLiesAhead(flight: Flight): string {
  const winds = near(flight.winds).flatMap((blows, at) => (blows ? `in ${at + 1}` : []));
  return [
    narrate(flight).trim(),
    sentence('Stars', placesOf(flight.stars))[0] ?? 'No star near.',
    ...sentence('Spare feather', placesOf(flight.spares)),
    ...sentence('Updraught', winds),
    `Flaps ${[0, ...unspent(flight)].join(', ')}.`,
  ].join(' ');
}

export function narrateCourse(view: FeathersView): string {
  const { flaps, score, par, turns } = view;
  const legend = flaps.length === 0 ? `${LEGEND} ${FLIGHT} ${turns} turns, par ${par}. ` : '';
  return `${legend}Turn ${flaps.length + 1}, ${score} taken. ${whatLiesAhead(view)}`;
}
