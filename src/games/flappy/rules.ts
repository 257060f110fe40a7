import type { Game, GameEvent, Moves, Outcome, Stepped } from '../../core/game';
import { between, type Random } from '../../core/random';
import { info } from './info';

/** Lengths are in twelfths of a pixel and speeds in twelfths per step, so all are whole numbers. */
export const PX = 12;
export const WIDTH = 288 * PX;
export const HEIGHT = 420 * PX;
export const GRAVITY = 3;
export const FLAP_SPEED = 55;
export const SCROLL = 28;
export const PIPE_WIDTH = 52 * PX;
export const GAP = 106 * PX;
/** The middle of the bird, and half of its hit box. */
export const BIRD = { x: 72 * PX, halfWidth: 15 * PX, halfHeight: 10 * PX };

const LOWEST_Y = HEIGHT - BIRD.halfHeight;
const STEP_MS = 1000 / 60;
const PIPE_SPACING = 190 * PX;
const CENTRE_PX = { min: 100, max: 320, change: 140 };
/** A wide screen shows some of the way behind the bird, though never more of the way ahead. */
const KEPT_BEHIND = 2 * PIPE_SPACING;

export const FLAP = 0;

interface Pipe {
  /** Its left edge. */
  readonly x: number;
  /** The middle of its gap. */
  readonly centre: number;
}

export interface Flight {
  /** The middle of the bird, from the top, and its speed downwards. */
  readonly y: number;
  readonly speed: number;
  readonly pipes: readonly Pipe[];
  readonly distance: number;
  readonly score: number;
  readonly outcome: Outcome | null;
}

interface FlappyState {
  readonly flight: Flight;
  readonly random: Random;
}

export const isPassed = ({ x }: Pipe): boolean => x + PIPE_WIDTH <= BIRD.x - BIRD.halfWidth;

function blocks(pipe: Pipe, y: number): boolean {
  const isAlongside = pipe.x < BIRD.x + BIRD.halfWidth && !isPassed(pipe);
  return isAlongside && Math.abs(y - pipe.centre) > GAP / 2 - BIRD.halfHeight;
}

function crashOf(pipes: readonly Pipe[], y: number): string | null {
  if (pipes.some((pipe) => blocks(pipe, y))) return 'pipe';
  return y === LOWEST_Y ? 'ground' : null;
}

/** The flight one step later, without the pipes that come into sight. */
export function glide(flight: Flight, flaps: boolean): Flight {
  const speed = flaps ? -FLAP_SPEED : flight.speed + GRAVITY;
  const y = Math.min(LOWEST_Y, Math.max(BIRD.halfHeight, flight.y + speed));
  const pipes = flight.pipes.map(({ x, centre }) => ({ x: x - SCROLL, centre }));
  const scores = pipes.some((pipe, index) => isPassed(pipe) && !isPassed(flight.pipes[index]!));
  const cause = crashOf(pipes, y);
  return {
    y,
    speed: y === BIRD.halfHeight ? 0 : speed,
    pipes,
    distance: flight.distance + SCROLL,
    score: flight.score + (scores ? 1 : 0),
    outcome: cause ? { winner: null, cause } : null,
  };
}

/** Adds a pipe at `x`, with its gap within reach of the one at `lastCentre`. */
function withPipe({ flight, random }: FlappyState, x: number, lastCentre: number): FlappyState {
  const { min, max, change } = CENTRE_PX;
  const last = lastCentre / PX;
  const [centre, next] = between(
    random,
    Math.max(min, last - change),
    Math.min(max, last + change),
  );
  const pipes = [
    ...flight.pipes.filter((pipe) => pipe.x > -KEPT_BEHIND),
    { x, centre: centre * PX },
  ];
  return { flight: { ...flight, pipes }, random: next };
}

function step(state: FlappyState, [move]: Moves): Stepped<FlappyState> {
  const flight = glide(state.flight, move === FLAP);
  const events: GameEvent[] = [];
  if (flight.score > state.flight.score) events.push({ kind: 'point', seat: 0 });
  if (flight.outcome) events.push({ kind: 'crash', seat: 0 });
  const next = { flight, random: state.random };
  const last = flight.pipes.at(-1)!;
  return {
    state: last.x < WIDTH ? withPipe(next, last.x + PIPE_SPACING, last.centre) : next,
    events,
  };
}

export const flappy: Game<FlappyState, Flight> = {
  ...info,
  plansAhead: false,
  start(_options, seed) {
    const flight = { y: HEIGHT / 2, speed: 0, pipes: [], distance: 0, score: 0, outcome: null };
    // Half a spacing beyond the edge leaves two seconds to find the rhythm.
    return withPipe({ flight, random: seed }, WIDTH + PIPE_SPACING / 2, flight.y);
  },
  admits: () => true,
  step,
  delay: () => STEP_MS,
  score: ({ flight }) => flight.score,
  outcome: ({ flight }) => flight.outcome,
  view: ({ flight }) => ({ ...flight, pipes: flight.pipes.filter(({ x }) => x < WIDTH) }),
};
