import { withDefaults } from '../../src/core/options';
import { newRun, record } from '../../src/core/run';
import { columnOf, DOWN, LEFT, RIGHT, rowOf, UP } from '../../src/games/snake/grid';
import { snake } from '../../src/games/snake/snake';

/** A fixed round through every cell of a large board: down column 1, and up the rest in a zigzag. */
export function round(row: number, column: number) {
  if (column === 1) return row === 30 ? RIGHT : DOWN;
  if (row % 2 === 0) return column === 30 ? UP : RIGHT;
  return column === 2 && row > 1 ? UP : LEFT;
}

/** An unfinished run of Snake on a large board, played for as long as `goOn` says. */
export function longSnakeRun(goOn: (steps: number, length: number) => boolean) {
  let run = newRun(snake, withDefaults(snake.options, { size: 'large' }), 1);
  let state = snake.start(run.options, run.seed);
  while (goOn(run.steps, state.arena.snakes[0]!.links.length)) {
    const head = state.arena.snakes[0]!.links[0]!;
    const turn = run.steps === 0 ? UP : round(rowOf(32, head), columnOf(32, head));
    const moves = [snake.admits(state, 0, [], turn) ? turn : null];
    run = record(snake, run, moves);
    state = snake.step(state, moves).state;
    if (state.outcome) throw new Error(`The run ended after ${run.steps} steps.`);
  }
  return { run, score: snake.score(state) };
}
