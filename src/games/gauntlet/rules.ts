// ASCII Bird's variant: each obstacle is a whole column with one gap. Once released, this is a format.
import type { Game, Moves, Stepped } from '../../core/game';
import { between, pick, type Random } from '../../core/random';
import { canSurvive } from '../bird/bots/foresight';
import { info } from '../bird/info';
import {
  ALL_ROWS,
  BIRD_COLUMN,
  COLUMNS,
  EMPTY_SKY,
  eventsOf,
  fly,
  type Obstacle,
  ROWS,
  type Sky,
  skyRules,
} from '../bird/rules';

/** Each stage's first obstacle, the height of its gaps, and the columns from one obstacle to the next. */
export const STAGES = [
  { from: 1, gap: 4, apart: [7, 9] },
  { from: 6, gap: 3, apart: [6, 8] },
  { from: 16, gap: 2, apart: [6, 8] },
  { from: 31, gap: 2, apart: [5, 7] },
  { from: 51, gap: 1, apart: [5, 7] },
] as const;

const stageOf = (number: number): (typeof STAGES)[number] =>
  STAGES.findLast(({ from }) => from <= number)!;

interface GauntletState {
  readonly sky: Sky;
  /** The obstacle that has yet to come into view: its number, counted from 1, and its column. */
  readonly next: { readonly number: number; readonly column: number };
  readonly random: Random;
}

const wallAt = (column: number, top: number, gap: number): Obstacle[] =>
  [
    { side: 'top' as const, column, height: top },
    { side: 'bottom' as const, column, height: ROWS - top - gap },
  ].filter(({ height }) => height > 0);

/**
 * From every row where the bird could get past the other obstacles, it can get past this wall too.
 * The bird's own row plays no part, so the course depends on the seed alone.
 */
const isFair = (sky: Sky, wall: readonly Obstacle[]): boolean =>
  ALL_ROWS.map((row) => ({ ...sky, row, outcome: null })).every(
    (from) => canSurvive({ ...from, obstacles: [...from.obstacles, ...wall] }) || !canSurvive(from),
  );

/** The gap's place is drawn until it is fair. Where no place is, the gap is a row wider. */
function fairWall(sky: Sky, column: number, gap: number, seed: Random): [Obstacle[], Random] {
  let random = seed;
  let tops = ALL_ROWS.slice(0, ROWS - gap + 1);
  while (tops.length > 0) {
    const [top, next] = pick(random, tops);
    const wall = wallAt(column, top!, gap);
    if (isFair(sky, wall)) return [wall, next];
    tops = tops.filter((other) => other !== top);
    random = next;
  }
  return fairWall(sky, column, gap + 1, random);
}

function followedBy(number: number, column: number, seed: Random): Omit<GauntletState, 'sky'> {
  const [fewest, most] = stageOf(number).apart;
  const [apart, random] = between(seed, fewest, most);
  return { next: { number, column: column + apart }, random };
}

/** Adds the obstacles that have come into view. */
function filled(state: GauntletState): GauntletState {
  const { sky, next } = state;
  if (next.column >= COLUMNS || sky.outcome) return state;
  const [wall, random] = fairWall(sky, next.column, stageOf(next.number).gap, state.random);
  return filled({
    sky: { ...sky, obstacles: [...sky.obstacles, ...wall] },
    ...followedBy(next.number + 1, next.column, random),
  });
}

function step(state: GauntletState, [flap = null]: Moves): Stepped<GauntletState> {
  if (flap === null) return { state, events: [] };
  const flown = fly(state.sky, flap);
  // The parts above and below a gap are one obstacle, and give one point.
  const sky = { ...flown, score: state.sky.score + Math.sign(flown.score - state.sky.score) };
  const next = { ...state.next, column: state.next.column - (sky.trail.length - 1) };
  return { state: filled({ ...state, sky, next }), events: eventsOf(state.sky, sky) };
}

export const gauntlet: Game<GauntletState, Sky> = {
  ...skyRules,
  variant: info.options.gauntlet!.variant,
  start: (_options, seed) => filled({ sky: EMPTY_SKY, ...followedBy(1, BIRD_COLUMN, seed) }),
  step,
  view: ({ sky }) => sky,
};
