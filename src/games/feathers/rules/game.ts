import type { Game, GameEvent, Move, Moves, Stepped } from '../../../core/game';
import { COLUMNS, inSight } from '../../bird/rules';
import { type Course, courseFor } from './course';
import { type Flight, isSpent, takeTurn, TURNS } from './flight';
import { DOOMED, legsOf, totalsAlong } from './search';
import { info } from '../info';

export { TURNS };

/** The stars that a turn has cost, or that it made a crash certain. */
export type Cost = number | 'fatal';

interface Progress {
  readonly par: number;
  /** One for each turn so far. */
  readonly flaps: readonly Move[];
  /** Empty until the run has ended. Then one for each turn, up to a fatal one. */
  readonly costs: readonly Cost[];
}

export interface FeathersState extends Course, Progress {
  readonly flight: Flight;
}

export interface Aloft extends Flight, Progress {
  /** The whole course from its start, once it has been flown. */
  readonly whole?: Flight;
}

function costsOf(start: Flight, flaps: readonly Move[]): Cost[] {
  const totals = totalsAlong(legsOf(start, TURNS), start, flaps);
  return flaps.flatMap((_, turn): Cost[] => {
    const [before, after] = [totals[turn]!, totals[turn + 1]!];
    if (before === DOOMED) return [];
    return [after === DOOMED ? 'fatal' : before - after];
  });
}

function step(state: FeathersState, [flap = null]: Moves): Stepped<FeathersState> {
  if (flap === null || isSpent(state.flight.spent, flap)) return { state, events: [] };
  const flown = takeTurn(state.flight, flap);
  const flaps = [...state.flaps, flap];
  const events: GameEvent[] = [];
  if (flown.score > state.flight.score) events.push({ kind: 'point', seat: 0 });
  if (flown.outcome) events.push({ kind: 'crash', seat: 0 });
  const hasFinished = flaps.length === TURNS && !flown.outcome;
  const flight: Flight = hasFinished
    ? { ...flown, outcome: { winner: 0, cause: 'finish' } }
    : flown;
  const costs = flight.outcome ? costsOf(state.start, flaps) : [];
  return { state: { ...state, flight, flaps, costs }, events };
}

export const feathers: Game<FeathersState, Aloft> = {
  ...info,
  plansAhead: false,
  start(_options, seed) {
    const course = courseFor(seed);
    return { ...course, flight: course.start, flaps: [], costs: [] };
  },
  admits: ({ flight }, _seat, _queued, flap) => !isSpent(flight.spent, flap),
  step,
  delay: () => null,
  score: ({ flight }) => flight.score,
  par: ({ par }) => par,
  outcome: ({ flight }) => flight.outcome,
  view: ({ start, flight, par, flaps, costs }) => ({
    ...inSight(flight),
    stars: flight.stars.slice(0, COLUMNS),
    spent: flight.spent,
    whole: flight.outcome?.winner === 0 ? start : undefined,
    ...{ par, flaps, costs },
  }),
};
