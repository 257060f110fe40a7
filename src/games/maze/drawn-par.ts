// The par of a level that a player drew. Each device works it out, and takes it from no link or file.
import { withDefaults } from '../../core/options';
import { inSlices, type Pacing } from '../../platform/slices';
import type { Engine } from '../../play/engine';
import { engine } from './engine';
import type { Board } from '../snakes/rules/glyphs';
import { maze } from './rules/game';
import { isEndless } from './rules/level';
import { readBoard, writeBoard } from './rules/text';
import { solve, type SolverVerdict } from './solver/solve';

/** The editor and a friend's link have the same budget, so they agree. The link waits for it. */
const BUDGET = 200_000;
const VERDICTS_KEPT = 200;

const verdicts = new Map<string, SolverVerdict>();

/** The same for two levels exactly if they differ in nothing but their names. */
export const boardKey = ({ columns, cells }: Board): string => `${columns} ${cells.join('')}`;

export const knownVerdict = (board: Board): SolverVerdict | undefined =>
  verdicts.get(boardKey(board));

/** As in the rules, 0 stands for a par that has not been proved. */
export const parIn = (verdict: SolverVerdict | undefined): number =>
  verdict?.kind === 'solved' ? verdict.route.length : 0;

/** The board has to be a level with food or an exit. */
export async function verdictOn(board: Board, pacing?: Pacing): Promise<SolverVerdict> {
  const known = knownVerdict(board);
  if (known) return known;
  const text = writeBoard({ ...board, name: '' });
  const start = maze.start(withDefaults(maze.options, {}), 0, text).maze;
  const verdict = await inSlices(solve(start, { budget: BUDGET }), pacing);
  verdicts.set(boardKey(board), verdict);
  if (verdicts.size > VERDICTS_KEPT) verdicts.delete(verdicts.keys().next().value!);
  return verdict;
}

/** The engine whose rules know this level's par. The plain rules give any drawn level a par of 0. */
export async function engineFor(level: string | undefined, pacing?: Pacing): Promise<Engine> {
  const board = level === undefined ? undefined : readBoard(level);
  if (!board || isEndless(board)) return engine;
  const par = parIn(await verdictOn(board, pacing));
  const withPar: typeof maze = {
    ...maze,
    start(options, seed, text) {
      const state = maze.start(options, seed, text);
      // A result in the browser's history may be from before the draft was changed.
      const isSame = boardKey(state.maze.level) === boardKey(board);
      return isSame ? { ...state, maze: { ...state.maze, par } } : state;
    },
  };
  return { ...engine, rules: engine.rules.map((rules) => (rules === maze ? withPar : rules)) };
}
