// Lines over the board: where each flap would go, or a route of several turns.
import { html, svg, type TemplateResult } from 'lit';
import type { Move } from '../../core/game';
import { BIRD_COLUMN, COLUMNS, fly, ROWS } from '../bird/rules';
import { COLUMNS_A_TURN, type Flight, flapsLeft, type Stars } from './rules/flight';

export interface Path {
  readonly flap: Move;
  /** The bird's row before the turn, and after each of its columns. */
  readonly rows: readonly number[];
  /** How many turns from now it begins. */
  readonly turn: number;
  readonly look: 'open' | 'best' | 'worse';
}

/** It goes through obstacles, so that it gives no verdict. */
export function pathOf(flight: Flight, flap: Move, look: Path['look'], turn = 0): Path {
  return { flap, look, turn, rows: fly({ ...flight, obstacles: [] }, flap).trail };
}

export const openPaths = (flight: Flight): Path[] =>
  flapsLeft(flight.spent).map((flap) => pathOf(flight, flap, 'open'));

export function routePaths(flight: Flight, flaps: readonly Move[]): Path[] {
  let { row } = flight;
  return flaps.map((flap, turn) => {
    const path = pathOf({ ...flight, row }, flap, 'best', turn);
    row = path.rows.at(-1)!;
    return path;
  });
}

/** The middles of its cells. A fall ends at the board's edge. */
const pointsOf = ({ rows, turn }: Path): [x: number, y: number][] =>
  rows.map((row, at) => [
    BIRD_COLUMN + turn * COLUMNS_A_TURN + at + 0.5,
    Math.min(row + 0.5, ROWS),
  ]);

function label(group: readonly Path[], stars: Stars): TemplateResult {
  const [x, y] = pointsOf(group[0]!).at(-1)!;
  return html`<i
    class=${group[0]!.look}
    data-flaps=${group.map(({ flap }) => flap).join('/')}
    ?data-on-star=${stars[Math.floor(x)] === Math.floor(y)}
    .style=${`left:${(100 * x) / COLUMNS}%;top:${(100 * Math.min(y, ROWS - 0.2)) / ROWS}%`}
  ></i>`;
}

/** Under the top row, flaps can share a landing. */
function byLanding(paths: readonly Path[]): Path[][] {
  const groups = new Map<string, Path[]>();
  for (const path of paths) {
    const end = String(pointsOf(path).at(-1));
    groups.set(end, [...(groups.get(end) ?? []), path]);
  }
  return [...groups.values()];
}

export const drawPaths = (paths: readonly Path[], { stars }: Flight): TemplateResult =>
  html`<div class="paths" aria-hidden="true">
    <svg viewBox="0 0 ${COLUMNS} ${ROWS}" preserveAspectRatio="none">
      ${paths.map((path) => svg`<polyline class=${path.look} points=${pointsOf(path).join(' ')} />`)}
    </svg>
    ${byLanding(paths).map((group) => label(group, stars))}
  </div>`;
