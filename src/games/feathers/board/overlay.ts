// Lines and signs that lie over the board's text. Places are in cells, from the top left corner.
import { html, svg, type TemplateResult } from 'lit';
import type { Move } from '../../../core/game';
import { BIRD_COLUMN, ROWS } from '../../bird/rules';
import { columnAfter, type Flight, flightsAlong } from '../rules/flight';
import './overlay.css';

export type Place = readonly [x: number, y: number];

export interface Line {
  readonly look: string;
  readonly places: readonly Place[];
}

export interface Sign {
  readonly look: string;
  readonly place: Place;
  readonly text: string;
}

export interface Drawing {
  readonly lines: readonly Line[];
  readonly signs: readonly Sign[];
}

export const joined = (...all: Drawing[]): Drawing => ({
  lines: all.flatMap(({ lines }) => lines),
  signs: all.flatMap(({ signs }) => signs),
});

/** A drawing so many columns further right. */
export const movedBy = ({ lines, signs }: Drawing, columns: number): Drawing => ({
  lines: lines.map(({ look, places }) => ({
    look,
    places: places.map(([x, y]) => [x + columns, y]),
  })),
  signs: signs.map(({ place: [x, y], ...sign }) => ({ ...sign, place: [x + columns, y] })),
});

/** The middle of a cell. A fall ends at the ground. */
export const middleOf = (column: number, row: number): Place => [
  column + 0.5,
  Math.min(row + 0.5, ROWS - 0.1),
];

/** The places of the turn that has led to `after`, which begins so many turns from now. */
export const placesOfTurn = ({ trail }: Flight, turn: number): Place[] =>
  trail.map((row, flown) => middleOf(columnAfter(turn) + flown, row));

/** One place for each column of a route, from the bird's own. */
export const placesAlong = (from: Flight, flaps: readonly Move[]): Place[] => [
  middleOf(BIRD_COLUMN, from.row),
  ...flightsAlong(from, flaps).flatMap((after, turn) => placesOfTurn(after, turn).slice(1)),
];

const liesOn = (things: Flight['stars'], [x, y]: Place): boolean =>
  things[Math.floor(x)] === Math.floor(y);

/** Whether a sign at this place would hide a star or a spare feather. */
export const holdsPrize = ({ stars, spares }: Flight, place: Place): boolean =>
  liesOn(stars, place) || liesOn(spares, place);

/** A route as a line, with a glow on each prize that it takes and a cross where it crashes. */
export function routeDrawing(from: Flight, flaps: readonly Move[], look: string): Drawing {
  const places = placesAlong(from, flaps);
  const glows = places
    .slice(1)
    .filter((place) => holdsPrize(from, place))
    .map((place) => ({ look: `glow ${look}`, place, text: '' }));
  const crash = flightsAlong(from, flaps).at(-1)?.outcome
    ? [{ look: 'crash', place: places.at(-1)!, text: 'x' }]
    : [];
  return { lines: [{ look, places }], signs: [...glows, ...crash] };
}

/** The number of each flap of a route, at the place where it lands. */
export const flapSigns = (from: Flight, flaps: readonly Move[], look: string): Sign[] =>
  flightsAlong(from, flaps).flatMap((after, turn) => {
    const place = placesOfTurn(after, turn).at(-1)!;
    const lifted = holdsPrize(from, place) ? 'above' : '';
    return after.outcome ? [] : { look: `flap ${look} ${lifted}`, place, text: `${flaps[turn]}` };
  });

/**
 * The signs' text is drawn by the style sheet, so that the board's own text stays as it is. Signs
 * beyond the columns are left out.
 */
export const draw = ({ lines, signs }: Drawing, columns: number): TemplateResult =>
  html`<svg viewBox="0 0 ${columns} ${ROWS}" preserveAspectRatio="none" aria-hidden="true">
      ${lines.map(({ look, places }) => svg`<polyline class=${look} points=${places.join(' ')} />`)}
    </svg>
    ${signs
      .filter(({ place: [x] }) => x > 0 && x < columns)
      .map(
        ({ look, place: [x, y], text }) =>
          html`<i
            class=${look}
            data-text=${text}
            .style=${`left:${(100 * x) / columns}%;top:${(100 * y) / ROWS}%`}
          ></i>`,
      )}`;
