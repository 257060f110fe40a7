// A finished course as a map, which covers the board: all of the course, and the route that was flown.
import { html, type TemplateResult } from 'lit';
import type { Move } from '../../../core/game';
import { ALL_ROWS, covers } from '../../bird/rules';
import type { OtherRoute } from '../friends';
import { columnAfter, COLUMNS_A_TURN, type Flight } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import './map.css';
import { draw, type Drawing, middleOf, movedBy, placesAlong, type Sign } from './overlay';

/** A course with more columns than this is folded into two bands, one under the other. */
const WIDEST_BAND = 32;

function signsOf(start: Flight, flaps: readonly Move[], turns: number): Sign[] {
  const route = placesAlong(start, flaps);
  const signAt = (column: number, row: number, text: string, look: string): Sign => ({
    place: middleOf(column, row),
    text,
    look,
  });
  const prizes = (things: Flight['stars'], text: string, look: string): Sign[] =>
    things.flatMap((row, column) => {
      if (row === null) return [];
      const isTaken = route.some((place) => String(place) === String(middleOf(column, row)));
      return signAt(column, row, text, `${look} ${isTaken ? 'taken' : 'missed'}`);
    });
  const finish = columnAfter(turns);
  return [
    ...start.winds.flatMap((blows, column) =>
      blows ? ALL_ROWS.map((row) => signAt(column, row, '^', 'cell wind')) : [],
    ),
    ...start.obstacles.flatMap((one) =>
      ALL_ROWS.filter((row) => covers(one, row)).map((row) =>
        signAt(one.column, row, '#', 'cell pipe'),
      ),
    ),
    ...ALL_ROWS.map((row) => signAt(finish, row, '|', 'cell finish')),
    ...prizes(start.spares, '+', 'spare'),
    ...prizes(start.stars, '*', 'star'),
    { place: route.at(-1)!, text: '@', look: 'bird' },
  ];
}

/** Another route is drawn from where it leaves the player's, and a sign there gives the turn. */
function otherDrawing(start: Flight, { flaps, sharedTurns, colour }: OtherRoute): Drawing {
  const places = placesAlong(start, flaps).slice(sharedTurns * COLUMNS_A_TURN);
  if (places.length < 2) return { lines: [], signs: [] };
  const look = `other colour-${colour}`;
  return {
    lines: [{ look, places }],
    signs: [{ look, place: places[0]!, text: `${sharedTurns + 1}` }],
  };
}

export function courseMap(
  { start, flaps, turns }: FeathersView,
  others: readonly OtherRoute[],
): TemplateResult {
  const theirs = others.toReversed().map((other) => otherDrawing(start, other));
  const columns = columnAfter(turns) + 2;
  const bands = columns > WIDEST_BAND ? 2 : 1;
  const width = Math.ceil(columns / bands);
  const whole = {
    lines: [
      ...theirs.flatMap(({ lines }) => lines),
      { look: 'flown', places: placesAlong(start, flaps) },
    ],
    signs: [...signsOf(start, flaps, turns), ...theirs.flatMap(({ signs }) => signs)],
  };
  return html`<div class="map" .style=${`--across:${width};--bands:${bands}`}>
    ${Array.from(
      { length: bands },
      (_, band) => html`<div class="overlay">${draw(movedBy(whole, -band * width), width)}</div>`,
    )}
  </div>`;
}
