import type { Game, GameEvent, Move, Moves, Outcome, Stepped } from '../../core/game';
import { between, type Random } from '../../core/random';
import { info } from './info';

export const ROWS = 10;
export const ALL_ROWS: readonly number[] = [...Array(ROWS).keys()];
export const COLUMNS = 20;
export const BIRD_COLUMN = 1;
const START_ROW = 4;
export const HEIGHT = { min: 2, max: 4 };
export const SPACING = { min: 7, max: 10 };

/** The rows that the bird rises in the first and in the second column of a turn. */
export type Rises = readonly [first: number, second: number];

export const FLAPS: readonly Rises[] = [
  [-1, -1],
  [1, 0],
  [1, 1],
  [2, 1],
  [2, 2],
];

type Side = 'top' | 'bottom';

export interface Obstacle {
  readonly side: Side;
  readonly column: number;
  readonly height: number;
}

export interface Sky {
  readonly row: number;
  readonly obstacles: readonly Obstacle[];
  readonly score: number;
  /** The bird's row before the last turn, and after each column of it. */
  readonly trail: readonly number[];
  readonly outcome: Outcome | null;
}

export interface BirdState {
  readonly sky: Sky;
  /** For each side, the column of the next obstacle that has yet to be made. */
  readonly upcoming: Readonly<Record<Side, number>>;
  readonly random: Random;
}

export function covers({ side, height }: Obstacle, row: number): boolean {
  return side === 'top' ? row < height : row >= ROWS - height;
}

/** The rows of a column that no obstacle covers, from the top. */
export const freeRows = ({ obstacles }: Sky, column: number): number[] =>
  ALL_ROWS.filter((row) => !obstacles.some((one) => one.column === column && covers(one, row)));

/** The sky after the world has scrolled by one column and the bird has risen by `rise`. */
function flyColumn(sky: Sky, rise: number): Sky {
  const row = Math.max(0, sky.row - rise);
  const obstacles = sky.obstacles
    .map((obstacle) => ({ ...obstacle, column: obstacle.column - 1 }))
    .filter(({ column }) => column >= 0);
  const here = obstacles.filter(({ column }) => column === BIRD_COLUMN);
  const cause = row >= ROWS ? 'ground' : here.find((obstacle) => covers(obstacle, row))?.side;
  return {
    row,
    obstacles,
    score: sky.score + (cause ? 0 : here.length),
    trail: [...sky.trail, row],
    outcome: cause ? { winner: null, cause } : null,
  };
}

/** The sky after one turn, without the obstacles that come into sight. */
export function flyBy(sky: Sky, [first, second]: Rises): Sky {
  const halfway = flyColumn({ ...sky, trail: [sky.row] }, first);
  return halfway.outcome ? halfway : flyColumn(halfway, second);
}

export const fly = (sky: Sky, flap: Move): Sky => flyBy(sky, FLAPS[flap]!);

/** Adds the obstacles that stand before the column `edge`. */
function fillTo(edge: number, state: BirdState): BirdState {
  let { random } = state;
  const obstacles = [...state.sky.obstacles];
  const upcoming = { ...state.upcoming };
  for (const side of ['top', 'bottom'] as const) {
    while (upcoming[side] < edge) {
      let height, gap;
      [height, random] = between(random, HEIGHT.min, HEIGHT.max);
      [gap, random] = between(random, SPACING.min, SPACING.max);
      obstacles.push({ side, column: upcoming[side], height });
      upcoming[side] += gap;
    }
  }
  return { sky: { ...state.sky, obstacles }, upcoming, random };
}

export const EMPTY_SKY: Sky = {
  row: START_ROW,
  obstacles: [],
  score: 0,
  trail: [START_ROW],
  outcome: null,
};

export function openSky(seed: Random, edge: number): BirdState {
  const [top, afterTop] = between(seed, SPACING.min, SPACING.max);
  const [bottom, random] = between(afterTop, SPACING.min, SPACING.max);
  return fillTo(edge, { sky: EMPTY_SKY, upcoming: { top, bottom }, random });
}

/** What is on screen of a sky. */
export const inSight = (sky: Sky): Sky => ({
  ...sky,
  obstacles: sky.obstacles.filter(({ column }) => column < COLUMNS),
});

export function eventsOf(before: Sky, after: Sky): GameEvent[] {
  const events: GameEvent[] = [];
  if (after.score > before.score) events.push({ kind: 'point', seat: 0 });
  if (after.outcome) events.push({ kind: 'crash', seat: 0 });
  return events;
}

function step(state: BirdState, [flap = null]: Moves): Stepped<BirdState> {
  if (flap === null) return { state, events: [] };
  const sky = fly(state.sky, flap);
  const scrolled = sky.trail.length - 1;
  const { top, bottom } = state.upcoming;
  const upcoming = { top: top - scrolled, bottom: bottom - scrolled };
  return { state: fillTo(COLUMNS, { ...state, sky, upcoming }), events: eventsOf(state.sky, sky) };
}

/** The part of `Game` that both ways to play have in common. */
export const skyRules = {
  ...info,
  plansAhead: false,
  admits: () => true,
  delay: () => null,
  score: ({ sky }: { sky: Sky }) => sky.score,
  outcome: ({ sky }: { sky: Sky }) => sky.outcome,
};

export const bird: Game<BirdState, Sky> = {
  ...skyRules,
  start: (_options, seed) => openSky(seed, COLUMNS),
  step,
  view: ({ sky }) => inSight(sky),
};
