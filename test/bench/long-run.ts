import { withDefaults } from '../../src/core/options';
import { newRun, record } from '../../src/core/run';
import {
  columnOf,
  DOWN,
  type Grid,
  LEFT,
  RIGHT,
  rowOf,
  UP,
} from '../../src/games/snakes/rules/grid';
import { snake } from '../../src/games/snake/rules';

/** A fixed round through every cell of a board: down column 1, and up the rest in a zigzag. */
export function round({ columns, rows }: Grid, cell: number) {
  const [row, column] = [rowOf(columns, cell), columnOf(columns, cell)];
  if (column === 1) return row === rows - 2 ? RIGHT : DOWN;
  if (row % 2 === 0) return column === columns - 2 ? UP : RIGHT;
  return column === 2 && row > 1 ? UP : LEFT;
}

/** An unfinished run of Snake, played for as long as `goOn` says. */
export function longSnakeRun(
  goOn: (steps: number, length: number) => boolean,
  size = 'large',
  shape = 'square',
) {
  let run = newRun(snake, withDefaults(snake.options, { size, shape }), 1);
  let state = snake.start(run.options, run.seed);
  while (goOn(run.steps, state.arena.snakes[0]!.links.length)) {
    const head = state.arena.snakes[0]!.links[0]!;
    const turn = run.steps === 0 ? UP : round(state.arena.grid, head);
    const moves = [snake.admits(state, 0, [], turn) ? turn : null];
    run = record(snake, run, moves);
    state = snake.step(state, moves).state;
    if (state.outcome) throw new Error(`The run ended after ${run.steps} steps.`);
  }
  return { run, score: snake.score(state) };
}

/** For `store`: the run as the one that Snake's card opens. */
export const asSaved = (data: ReturnType<typeof longSnakeRun>) => ({
  'ascii-arcade/saved/snake/long': {
    format: 1,
    data: { ...data, id: 'long', stamp: 1, isFresh: true },
  },
});
