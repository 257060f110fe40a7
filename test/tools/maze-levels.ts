// Proves the par of every level file of Maze, and writes the levels with their best routes for the app.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { atOnce } from '../../src/core/at-once';
import { LEVELS } from '../../src/games/maze/rules/game';
import { isEndless } from '../../src/games/maze/rules/level';
import { readBoard, writeBoard } from '../../src/games/maze/rules/text';
import { solve } from '../../src/games/maze/solver/solve';
import { nearestFirst, solve as plainSolve, startOf } from './solver';

const FOLDER = 'src/games/maze/levels';
const BUDGET = 10_000_000;

function prove(file: string, at: number) {
  const sketch = readBoard(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const text = writeBoard(sketch);
  if (isEndless(sketch)) return { text, route: '' };
  const verdict = atOnce(solve(startOf(text), { budget: BUDGET }));
  if (verdict.kind !== 'solved') throw new Error(`${file} is ${verdict.kind}.`);
  // A stored route stays. A new one comes from the plain search, which finds the fewest turns.
  const route = LEVELS[at]?.text === text ? LEVELS[at].route : plainSolve(startOf(text))!;
  if (route.length !== verdict.route.length)
    throw new Error(`${file} has par ${verdict.route.length}, and not ${route.length}.`);
  const [turns, greedy] = [route.match(/(.)\1*/g)!.length - 1, nearestFirst(startOf(text))];
  console.log(
    `${file}: par ${route.length} with ${turns} turns; nearest food first ${greedy < Infinity ? `takes ${greedy}` : 'gets stuck'}`,
  );
  return { text, route };
}

export function gatherMazes(): void {
  const proven = readdirSync(FOLDER).sort().map(prove);
  writeFileSync('src/games/maze/rules/proven.json', `${JSON.stringify(proven, null, 2)}\n`);
}
