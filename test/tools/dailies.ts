// Routes through the day's puzzles, for players of different skill.
import { atOnce } from '../../src/core/at-once';
import { dailySetups } from '../../src/data/courses';
import { maze, moved, openWays } from '../../src/games/maze/rules/game';
import { solve } from '../../src/games/maze/solver/solve';
import { fewestStars, flapsThatGoOn, flyCourse, lookingAhead, onScreen } from './courses';

export type Skill = 'par' | 'less' | 'poor';

const routeFrom = (start) => atOnce(solve(start)).route as number[] | undefined;

/** Follows the best route up to the first fork at which another way still finishes, in more steps. */
function detourIn(start): number[] {
  const best = routeFrom(start)!;
  let at = start;
  for (const [step, way] of best.entries()) {
    for (const other of openWays(at)) {
      const rest = other === way ? undefined : routeFrom(moved(at, other));
      if (rest && step + 1 + rest.length > best.length)
        return [...best.slice(0, step), other, ...rest];
    }
    at = moved(at, way);
  }
  throw new Error('This level has no detour.');
}

/** The moves of a finish. In Feathers a poor player takes as few stars as there can be. */
export function movesFor(game: string, day: string, skill: Skill): number[] {
  const { options, seed } = dailySetups(game, day)[0]!;
  if (game === 'maze')
    return (skill === 'par' ? routeFrom : detourIn)(maze.start(options, seed).maze)!;
  const choose = {
    par: onScreen,
    less: lookingAhead(options.course === 'hop' ? 2 : 3, flapsThatGoOn),
    poor: fewestStars,
  };
  return flyCourse(seed, choose[skill], options).flaps;
}
