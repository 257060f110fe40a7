// What was better than one turn of a run.
import type { Move } from '../../../core/game';
import { type Flight, flightsAlong, takeTurn, TURNS_IN_SIGHT } from '../rules/flight';
import { type Cost, costsOf, type FeathersState } from '../rules/game';
import { legsOf, plan } from '../rules/search';
import { type Trick, trickOf } from './tricks';

export interface Lesson {
  /** Counted from 1. */
  readonly turn: number;
  readonly cost: Cost;
  /** All turns of the run that cost something. */
  readonly costlyTurns: readonly number[];
  /** The best route from before the turn, for as long as the mistake makes a difference on screen. */
  readonly better: readonly Move[];
  /** The player's route beside it, up to their next mistake. */
  readonly own: readonly Move[];
  readonly trick: Trick | undefined;
}

export const costlyTurnsOf = (costs: readonly Cost[]): number[] =>
  costs.flatMap((cost, at) => (cost ? at + 1 : []));

const bestRoute = (from: Flight, turns: number): Move[] =>
  turns > 0 && !from.outcome ? plan(legsOf(from, turns), from).flaps : [];

/** How many turns two routes take to reach one position, or else to leave the screen. */
function turnsApart(from: Flight, a: readonly Move[], b: readonly Move[]): number {
  const others = flightsAlong(from, b);
  const met = flightsAlong(from, a).findIndex(
    ({ row, spent }, turn) => row === others[turn]?.row && spent === others[turn].spent,
  );
  return met < 0 ? TURNS_IN_SIGHT : Math.min(met + 1, TURNS_IN_SIGHT);
}

/** The lesson on the turn that follows `before`, in a run of these flaps. */
export function lessonFor(before: FeathersState, flaps: readonly Move[]): Lesson {
  const { flight, turns } = before;
  const flown = before.flaps.length;
  const costs = costsOf(before, flaps);
  const own = flaps.slice(flown);
  const better = bestRoute(flight, turns - flown);
  // The trick is judged against the best that could follow the mistake, so later ones play no part.
  const mended = [own[0]!, ...bestRoute(takeTurn(flight, own[0]!), turns - flown - 1)];
  const apart = turnsApart(flight, better, mended);
  const cost = costs[flown] ?? 0;
  const costlyTurns = costlyTurnsOf(costs);
  const nextMistake = costlyTurns.find((turn) => turn > flown + 1) ?? Infinity;
  return {
    turn: flown + 1,
    cost,
    costlyTurns,
    better: better.slice(0, apart),
    own: own.slice(0, Math.min(apart, nextMistake - flown - 1)),
    trick: cost ? trickOf(flight, better.slice(0, apart), mended.slice(0, apart)) : undefined,
  };
}
