import type { Move } from '../../core/game';
import { heightOf, LEGEND, narrate } from '../bird/narration';
import { BIRD_COLUMN, COLUMNS, freeRows, ROWS } from '../bird/rules';
import { birdColumn } from './board/window';
import { starWords } from './names';
import { columnAfter, type Flight, type RowByColumn, takesSpare, takeTurn } from './rules/flight';
import type { FeathersView } from './rules/game';
import { canFlap, unspent } from './rules/hand';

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
function whatLiesAhead(flight: Flight): string {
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

const CRASHES: Record<string, string> = {
  ground: 'the ground',
  top: 'the # above',
  bottom: 'the # below',
};

export function refusalWords(view: FeathersView, flap: Move): string {
  if (canFlap(view, flap))
    return `Flap ${flap} would hit ${CRASHES[takeTurn(view, flap).outcome!.cause]}.`;
  return view.hand.includes(flap) ? `Flap ${flap} is spent.` : `This hand has no flap ${flap}.`;
}

/** What the player points at: `2 would reach height 8, with 1 star.` */
export function choiceWords(view: FeathersView, flap: Move): string {
  const after = takeTurn(view, flap);
  if (after.outcome) return refusalWords(view, flap);
  const prizes = [
    ...(after.score > view.score ? [starWords(after.score - view.score)] : []),
    ...(takesSpare(view, after) ? ['a spare feather'] : []),
  ];
  return `${flap} would reach height ${heightOf(after.row)}${prizes[0] ? `, with ${prizes.join(' and ')}` : ''}.`;
}

/** All that is in view from a column on, where it lies ahead of the bird: `In 21, star at 7. In 22, gap 1 to 7.` */
export function whatLiesFrom(view: FeathersView, left: number): string {
  const { stars, spares, winds } = view.start;
  const columns = Array.from({ length: COLUMNS }, (_, at) => left + at);
  const told = columns.flatMap((column) => {
    const open = freeRows(view.start, column);
    const [star = null, spare = null] = [stars[column], spares[column]];
    const things = [
      open.length < ROWS && `gap ${heightOf(open.at(-1)!)} to ${heightOf(open[0]!)}`,
      winds[column] && 'updraught',
      star !== null && `star at ${heightOf(star)}`,
      spare !== null && `spare feather at ${heightOf(spare)}`,
      column === columnAfter(view.turns) && 'the finish',
    ].filter(Boolean);
    const ahead = column - birdColumn(view);
    return things[0] && ahead > 0 ? `In ${ahead}, ${things.join(', ')}.` : [];
  });
  return told.join(' ') || 'All of this lies behind the bird.';
}
