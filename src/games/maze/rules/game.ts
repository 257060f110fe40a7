import { BadInput } from '../../../core/bad-input';
import type { Game, Moves, Outcome, Stepped } from '../../../core/game';
import type { Options } from '../../../core/options';
import { pick, type Random } from '../../../core/random';
import { delayAfter, type Food, MERCY_MS } from '../../snakes/rules/arena';
import { type Pace, paceOf } from '../../snakes/rules/options';
import { bitesItself, crawl, headOf, joinsQueue, type Snake } from '../../snakes/rules/body';
import { type Cell, type Direction, DIRECTIONS, opposite } from '../../snakes/rules/grid';
import { info, type KindName, kindOf } from '../info';
import { beyond, type Doors, isWall } from '../../snakes/rules/board';
import { cellsWith, DIGITS, EXIT } from '../../snakes/rules/glyphs';
import { generate } from './generator/generate';
import { feedCells, type Level, readLevel } from './level';
import PROVEN from './proven.json' with { type: 'json' };

/** What a player sees. */
export interface Maze {
  readonly level: Level;
  /** The number of a built-in level, and otherwise 0. */
  readonly number: number;
  /** The kind of a level that was made from a seed. */
  readonly kind: KindName | undefined;
  /** 0 where none has been proved. */
  readonly par: number;
  /** Null where the snake waits for each move. */
  readonly pace: Pace | null;
  readonly snakes: readonly [Snake];
  readonly foods: readonly Food[];
  readonly hits: readonly Cell[];
  readonly steps: number;
  readonly meals: number;
  readonly outcome: Outcome | null;
}

interface MazeState {
  readonly maze: Maze;
  readonly random: Random;
}

/** The built-in levels in order, each with its best route: a letter for each step, as in a run. */
export const LEVELS: readonly { text: string; route: string }[] = PROVEN;

type Source = Pick<Maze, 'number' | 'kind' | 'par'> & { readonly text: string };

/** The level of a run: the drawn one if the run has its text, or else a generated or a built-in one. */
function sourceOf(options: Options, seed: number, drawn: string | undefined): Source {
  if (drawn !== undefined) return { number: 0, kind: undefined, text: drawn, par: 0 };
  const kind = kindOf(options);
  if (kind) return { number: 0, kind, ...generate(kind, seed) };
  const number = Number(options.level);
  const { text, route } = LEVELS[number - 1]!;
  return { number, kind, text, par: route.length };
}

const POINTS_PER_FEED = 10;

/** The exit opens once all food is eaten, and the gates while a link lies on every plate. */
export const doorsOf = ({ level, snakes: [snake], foods }: Maze): Doors => ({
  exit: foods.length === 0,
  gates: level.plates.every((plate) => snake.links.includes(plate)),
});

function hitsWall(maze: Maze, way: Direction): boolean {
  const { level, snakes } = maze;
  return isWall(level, beyond(level, headOf(snakes[0]), way), way, doorsOf(maze));
}

function crashOf(maze: Maze, heading: Direction, after: Snake): string | null {
  if (hitsWall(maze, heading)) return 'wall';
  return bitesItself(after.links) ? 'self' : null;
}

/** The maze after a step that way, with no new feed yet. After a crash it is as it was, but for the hit. */
export function moved(maze: Maze, heading: Direction): Maze {
  const { level, steps, meals } = maze;
  const snake = { ...maze.snakes[0], heading };
  const target = beyond(level, headOf(snake), heading);
  const meal = maze.foods.find(({ cell }) => cell === target);
  // A feed gives its link at once, and a digit its links one step at a time.
  const after = crawl(meal?.digit === 0 ? { ...snake, owed: 1 } : snake, target, meal?.digit ?? 0);

  const cause = crashOf(maze, heading, after);
  if (cause) return { ...maze, snakes: [snake], hits: [target], outcome: { winner: null, cause } };

  const foods = meal ? maze.foods.filter((food) => food !== meal) : maze.foods;
  const isLastMeal =
    meal && foods.length === 0 && !level.endlessWays && !level.cells.includes(EXIT);
  const hasFinished = isLastMeal || level.cells[target] === EXIT;
  return {
    ...maze,
    snakes: [after],
    foods,
    steps: steps + 1,
    meals: meal ? meals + 1 : meals,
    outcome: hasFinished ? { winner: 0, cause: 'finish' } : null,
  };
}

/** The ways in which the next step is no crash. */
export const openWays = (maze: Maze): Direction[] =>
  DIRECTIONS.filter(
    (way) => way !== opposite(maze.snakes[0].heading) && moved(maze, way).hits.length === 0,
  );

/** An endless level gets its next feed, and is won once the snake covers every place for one. */
function fed(maze: Maze, seed: Random): MazeState {
  const { level, snakes, foods } = maze;
  if (!level.endlessWays || foods.length > 0) return { maze, random: seed };
  const places = feedCells(level, snakes[0], level.endlessWays);
  const body = new Set(snakes[0].links);
  const [cell, random] = pick(
    seed,
    places.filter((place) => !body.has(place)),
  );
  if (cell !== undefined) return { maze: { ...maze, foods: [{ cell, digit: 0 }] }, random };
  // With no place in reach, the snake is in a dead end.
  const outcome: Outcome | null = places.length > 0 ? { winner: 0, cause: 'full' } : maze.outcome;
  return { maze: { ...maze, outcome }, random };
}

function eventOf(before: Maze, after: Maze): 'crash' | 'meal' | 'win' | null {
  if (after.hits.length > 0) return 'crash';
  if (after.meals > before.meals) return 'meal';
  return after.outcome ? 'win' : null;
}

function step(state: MazeState, [turn = null]: Moves): Stepped<MazeState> {
  const { pace, snakes } = state.maze;
  const { heading } = snakes[0];
  if (!pace && (turn === null || !openWays(state.maze).includes(turn)))
    return { state, events: [] };
  const maze = moved(state.maze, turn === null || turn === opposite(heading) ? heading : turn);
  const kind = eventOf(state.maze, maze);
  return {
    state: kind === 'meal' ? fed(maze, state.random) : { ...state, maze },
    events: kind ? [{ kind, seat: 0 }] : [],
  };
}

export const maze: Game<MazeState, Maze> = {
  ...info,
  plansAhead: true,
  mercyMs: MERCY_MS,
  start(options, seed, drawn) {
    const { number, kind, text, par } = sourceOf(options, seed, drawn);
    const level = readLevel(text);
    const pace = options.pace === 'turns' ? null : paceOf(options);
    if (level.endlessWays && !pace)
      throw new BadInput(
        'An endless level has no pace "turns". Choose from: relaxed, normal, fast.',
      );
    const foods = cellsWith(level, DIGITS).map((cell) => ({
      cell,
      digit: Number(level.cells[cell]),
    }));
    const atStart = { hits: [], steps: 0, meals: 0, outcome: null };
    return fed({ level, number, kind, par, pace, snakes: [level.snake], foods, ...atStart }, seed);
  },
  admits: ({ maze }, _seat, queued, turn) =>
    maze.pace ? joinsQueue(maze.snakes[0], queued, turn) : openWays(maze).includes(turn),
  holds: ({ maze }, turn) => hitsWall(maze, turn),
  step,
  delay: ({ maze: { pace, level, meals } }) =>
    pace && delayAfter(pace, level.endlessWays ? meals : 0),
  score({ maze: { level, meals, steps, hits } }) {
    if (level.endlessWays) return meals * POINTS_PER_FEED;
    return hits.length > 0 ? 0 : steps;
  },
  par: ({ maze: { level, par } }) => (level.endlessWays ? undefined : par),
  outcome: ({ maze }) => maze.outcome,
  view: ({ maze }) => maze,
};
