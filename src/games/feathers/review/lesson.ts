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
  /** The best route from before the turn, and the player's, until they meet or leave the screen. */
  readonly better: readonly Move[];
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
  const [costs, own] = [costsOf(before, flaps), flaps.slice(flown)];
  const better = bestRoute(flight, turns - flown);
  // The trick is judged against the best that could follow the mistake, so later ones play no part.
  const mended = [own[0]!, ...bestRoute(takeTurn(flight, own[0]!), turns - flown - 1)];
  const [shown, judged] = [turnsApart(flight, better, own), turnsApart(flight, better, mended)];
  const cost = costs[flown] ?? 0;
  return {
    turn: flown + 1,
    cost,
    costlyTurns: costlyTurnsOf(costs),
    better: better.slice(0, shown),
    own: own.slice(0, shown),
    trick: cost ? trickOf(flight, better.slice(0, judged), mended.slice(0, judged)) : undefined,
  };
}
