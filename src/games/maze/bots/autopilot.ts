// It follows the best route where one is known or can be worked out. Elsewhere it heads for the nearest food.
import { atOnce } from '../../../core/at-once';
import type { Bot } from '../../../core/bot';
import { type Survey, survey } from '../../snakes/bots/survey';
import type { Direction } from '../../snakes/rules/grid';
import { EXIT } from '../../snakes/rules/glyphs';
import { doorsOf, LEVELS, type Maze, moved, openWays } from '../rules/game';
import { solve } from '../solver/solve';

function surveyOf(maze: Maze): Survey {
  const { level, foods, snakes } = maze;
  const goals = foods.length > 0 ? foods.map(({ cell }) => cell) : [level.cells.indexOf(EXIT)];
  return survey(level, snakes[0], goals, doorsOf(maze));
}

/** With `isCareful`, room for the body comes before food. */
export function towardsFood(maze: Maze, isCareful: boolean): Direction | undefined {
  const choices = openWays(maze).map((way) => {
    const after = moved(maze, way);
    const { distance, room } = surveyOf(after);
    const lack = isCareful ? Math.max(0, after.snakes[0].links.length - room) : 0;
    return { way, lack, distance: after.meals > maze.meals ? 0 : distance };
  });
  return choices.sort((a, b) => a.lack - b.lack || a.distance - b.distance)[0]?.way;
}

/** The run waits while it plans, so the budget is small. It is still ample for a level from a seed. */
const BUDGET = 200_000;

/** The steps of a best route from here, or none if none is known. */
function planFor(maze: Maze): readonly Direction[] {
  if (maze.level.endlessWays) return [];
  const proven = LEVELS[maze.number - 1]?.route;
  if (proven) return [...proven.slice(maze.steps)].map((letter) => 'ABCD'.indexOf(letter));
  const verdict = atOnce(solve(maze, { budget: BUDGET }));
  return verdict.kind === 'solved' ? verdict.route : [];
}

/** It remembers the rest of its plan, or null before it has made one. */
export const mazeAutopilot: Bot<Maze, readonly Direction[] | null> = {
  start: () => null,
  decide(maze, _seat, plan) {
    const [way = towardsFood(maze, true) ?? null, ...rest] = plan ?? planFor(maze);
    return [maze.pace && way === maze.snakes[0].heading ? null : way, rest];
  },
};
