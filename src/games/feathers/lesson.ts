// What was better than a turn that cost something, for as long as the player follows it.
import type { Move } from '../../core/game';
import { type Path, pathOf, routePaths } from './paths';
import type { Aloft, FeathersState } from './rules/game';
import { TURNS, TURNS_IN_SIGHT } from './rules/flight';
import { DOOMED, legsOf, plan, totalsAlong } from './rules/search';

export interface Guidance {
  readonly flap: Move;
  readonly words: string;
  readonly paths: readonly Path[];
}

export type Lesson = (view: Aloft) => Guidance | undefined;

export function lessonFor({ flight, flaps: before }: FeathersState, mistake: Move): Lesson {
  const legs = legsOf(flight, TURNS - before.length);
  const route = plan(legs, flight).flaps.slice(0, TURNS_IN_SIGHT);
  const [best, worse] = totalsAlong(legs, flight, [mistake]).map((stars) => flight.score + stars);
  const outcome = worse === DOOMED ? 'a crash was certain' : `only ${worse}`;

  return (view) => {
    const since = view.flaps.slice(before.length);
    const ahead = route.slice(since.length);
    const [flap] = ahead;
    if (flap === undefined || since.some((made, turn) => made !== route[turn])) return undefined;
    const paths = routePaths(view, ahead);
    if (since.length > 0) return { flap, paths, words: `The best route goes on with ${flap}.` };
    const words = `With flap ${flap} you can reach ${best} stars. With your ${mistake}, ${outcome}.`;
    return { flap, words, paths: [...paths, pathOf(view, mistake, 'worse')] };
  };
}
