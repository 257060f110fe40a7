// What was better than each turn of a run. A course is so small that no search has to pause.
import type { Move } from '../../../core/game';
import { soloRun } from '../../../core/run';
import type { Comparison, Solver } from '../../../core/solver';
import { info } from '../info';
import { type Flight, flightsAlong, takeTurn, TURNS_IN_SIGHT } from '../rules/flight';
import { type Cost, costsOf, type FeathersView, flightOf } from '../rules/game';
import { legsOf, mostStars, plan } from '../rules/search';
import { trickOf } from './tricks';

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

const costlyTurnsOf = (costs: readonly Cost[]): number[] =>
  costs.flatMap((cost, at) => (cost ? at + 1 : []));

export interface Lesson extends Comparison {
  readonly cost: Cost;
  readonly trick: string | undefined;
}

/**
 * The best route from before a turn, for as long as a mistake there makes a difference, and the player's
 * beside it up to their next mistake. Where the turn cost nothing, it is the best route to the finish.
 */
export function lessonOn(last: FeathersView, turn: number): Lesson {
  const flight = flightOf({ ...last, flaps: last.flaps.slice(0, turn - 1) });
  const turnsLeft = last.turns - turn + 1;
  const costs = costsOf(last, last.flaps);
  const cost = costs[turn - 1] ?? 0;
  const better = bestRoute(flight, turnsLeft);
  if (!cost) return { cost, better, own: [], trick: undefined };

  const own = last.flaps.slice(turn - 1);
  // The trick is judged against the best that could follow the mistake, so later ones play no part.
  const mended = [own[0]!, ...bestRoute(takeTurn(flight, own[0]!), turnsLeft - 1)];
  const apart = turnsApart(flight, better, mended);
  const nextMistake = costlyTurnsOf(costs).find((later) => later > turn) ?? Infinity;
  return {
    cost,
    better: better.slice(0, apart),
    own: own.slice(0, Math.min(apart, nextMistake - turn)),
    trick: trickOf(flight, better.slice(0, apart), mended.slice(0, apart)),
  };
}

export const feathersSolver: Solver<FeathersView> = {
  inTurns: (run, positions) => soloRun(info, run, positions.at(-1)!.flaps),
  *bestWay(view) {
    yield 0;
    const flight = flightOf(view);
    const turnsLeft = view.turns - view.flaps.length;
    const most = view.score + mostStars(legsOf(flight, turnsLeft), flight);
    return most === view.par && !flight.outcome ? bestRoute(flight, turnsLeft) : 'none';
  },
  *costlySteps(positions) {
    yield 0;
    const last = positions.at(-1)!;
    return costlyTurnsOf(costsOf(last, last.flaps));
  },
  *compare(positions, turn) {
    yield 0;
    return lessonOn(positions.at(-1)!, turn);
  },
};
