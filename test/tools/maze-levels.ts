// Proves the par of every level file of Maze, and writes the levels with their best routes for the app.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { LEVELS } from '../../src/games/maze/rules/game';
import { isEndless } from '../../src/games/maze/rules/level';
import { readSketch, writeSketch } from '../../src/games/maze/rules/text';
import { nearestFirst, solve, startOf } from './solver';

const FOLDER = 'src/games/maze/levels';

function prove(file: string, at: number) {
  const sketch = readSketch(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const text = writeSketch(sketch);
  if (isEndless(sketch)) return { text, route: '' };
  const route = solve(startOf(text));
  if (!route) throw new Error(`${file} cannot be finished.`);
  if (LEVELS[at]?.text === text && LEVELS[at].route.length !== route.length)
    throw new Error(`${file} has par ${route.length}, and not ${LEVELS[at].route.length}.`);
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
