import type { Game, GameEvent, Move, Moves, Stepped } from '../../../core/game';
import type { Options } from '../../../core/options';
import { remembered } from '../../../core/remembered';
import { COLUMNS, inSight } from '../../bird/rules';
import { info, type KindName } from '../info';
import { type Course, courseFor } from './course';
import { type Flight, flightsAlong, takesSpare, takeTurn, TURNS_IN_SIGHT } from './flight';
import { canFlap, flapsLeft } from './hand';
import { KINDS } from './kinds';
import { DOOMED, legsOf, totalsAlong } from './search';
import { shortCourse } from './short-courses';

/** The stars that a turn has cost, or that it made a crash certain. */
export type Cost = number | 'fatal';

interface Progress {
  readonly kind: KindName;
  /** The number of a short course, and otherwise 0. */
  readonly level: number;
  readonly turns: number;
  readonly par: number;
  /** One for each turn so far. */
  readonly flaps: readonly Move[];
  /** The stars that each of those turns has taken. */
  readonly takings: readonly number[];
  /** Empty until the run has ended. Then one for each turn, up to a fatal one. */
  readonly costs: readonly Cost[];
}

export interface FeathersState extends Course, Progress {
  readonly flight: Flight;
}

/** As a flight it holds only what is in sight of the bird. `start` has the whole course, for looking ahead. */
export interface FeathersView extends Flight, Course, Progress {}

/** The flight after the flaps so far, with all of the course that lies ahead. */
export const flightOf = ({ start, flaps }: Pick<FeathersView, 'start' | 'flaps'>): Flight =>
  flightsAlong(start, flaps).at(-1) ?? start;

/** A flap that would crash is refused. Runs of earlier releases that have one still play. */
export const safeFlaps = (flight: Flight): Move[] =>
  flapsLeft(flight).filter((flap) => !takeTurn(flight, flap).outcome);

/** One cost for each of the flaps, up to a fatal one. */
export function costsOf({ start, turns }: Course, flaps: readonly Move[]): Cost[] {
  const totals = totalsAlong(legsOf(start, turns), start, flaps);
  return flaps.flatMap((_, turn): Cost[] => {
    const before = totals[turn]!;
    const after = totals[turn + 1]!;
    if (before === DOOMED) return [];
    return [after === DOOMED ? 'fatal' : before - after];
  });
}

const courseOfKind = remembered((kind: KindName, seed) => courseFor(seed, KINDS[kind]));

function start(options: Options, seed: number): FeathersState {
  const kind = options.course as KindName;
  const level = Number(options.level);
  const { start, turns, par } = level ? shortCourse(level) : courseOfKind(kind, seed);
  return { kind, level, start, turns, par, flight: start, flaps: [], takings: [], costs: [] };
}

function eventsOf(before: Flight, after: Flight): GameEvent[] {
  const happened = {
    point: after.score > before.score,
    refill: takesSpare(before, after),
    crash: after.outcome !== null,
  };
  return Object.entries(happened).flatMap(([kind, has]) => (has ? { kind, seat: 0 } : []));
}

function step(state: FeathersState, [flap = null]: Moves): Stepped<FeathersState> {
  if (flap === null || !canFlap(state.flight, flap)) return { state, events: [] };
  const flown = takeTurn(state.flight, flap);
  const flaps = [...state.flaps, flap];
  const hasFinished = flaps.length === state.turns && !flown.outcome;
  const flight: Flight = hasFinished
    ? { ...flown, outcome: { winner: 0, cause: 'finish' } }
    : flown;
  const costs = flight.outcome ? costsOf(state, flaps) : [];
  const takings = [...state.takings, flown.score - state.flight.score];
  const events = eventsOf(state.flight, flown);
  return { state: { ...state, flight, flaps, takings, costs }, events };
}

export const feathers: Game<FeathersState, FeathersView> = {
  ...info,
  plansAhead: false,
  start,
  admits: ({ flight }, _seat, _queued, flap) => safeFlaps(flight).includes(flap),
  step,
  delay: () => null,
  score: ({ flight }) => flight.score,
  par: ({ par }) => par,
  outcome: ({ flight }) => flight.outcome,
  view: ({ flight, ...progress }) => ({
    ...progress,
    ...flight,
    obstacles: inSight(flight).obstacles,
    stars: flight.stars.slice(0, COLUMNS),
    spares: flight.spares.slice(0, COLUMNS),
    winds: flight.winds.slice(0, COLUMNS),
  }),
};

/** How many turns the player can see from here, which near the finish are all that are left. */
export const turnsInSight = ({ turns, flaps }: FeathersView): number =>
  Math.min(TURNS_IN_SIGHT, turns - flaps.length);
