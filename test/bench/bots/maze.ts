// Every daily level of ten years: that it meets its day's conditions, and how long it takes to draw.
import { mazeAutopilot } from '../../../src/games/maze/bots/autopilot';
import { WEEK } from '../../../src/games/maze/info';
import { maze } from '../../../src/games/maze/rules/game';
import { drawLevel } from '../../../src/games/maze/rules/generator/generate';
import { botPlay } from '../../tools/bot-play';
import { dailyAfter, faultsOf } from '../../tools/maze-kinds';
import { median, quantile } from '../stats';

const LIMIT_MS = 200;

const days = Array.from({ length: 3660 }, (_, ahead) => {
  const daily = dailyAfter(ahead);
  const began = process.cpuUsage();
  const level = drawLevel(daily.kind, daily.seed);
  const { user, system } = process.cpuUsage(began);
  return { ...daily, level, ms: (user + system) / 1000 };
});

const timesOf = (some: typeof days) => {
  const times = some.map(({ ms }) => ms);
  return `median ${median(times).toFixed(0)} ms, 99th percentile ${quantile(times, 0.99).toFixed(0)}, most ${Math.max(...times).toFixed(0)}`;
};
console.log(
  `Maze: processor time to draw a daily, ${timesOf(days)} (limit ${LIMIT_MS} at the 99th percentile)`,
);
for (const name of WEEK) {
  const ofKind = days.filter(({ kind }) => kind === name);
  const par = median(ofKind.map(({ level }) => level?.par ?? 0));
  console.log(`  ${name}: ${timesOf(ofKind)}; median par ${par}`);
}

const good = days.filter(({ day, kind, seed, level }) => {
  const faults = level ? faultsOf(kind, level) : ['needs the spare seed'];
  const options = { level: kind, pace: 'turns' };
  const { score } = botPlay(maze, [mazeAutopilot], { options, seed, maxSteps: 100 });
  if (score !== level?.par) faults.push('the autopilot misses par');
  if (faults.length > 0) console.log(`  ${day}: ${faults.join(', ')}`);
  return faults.length === 0;
}).length;
console.log(`${good} of ${days.length} dailies meet their conditions (must: all)`);
console.log(`${new Set(days.map(({ level }) => level?.text)).size} are different`);
const times = days.map(({ ms }) => ms);
if (good < days.length || quantile(times, 0.99) > LIMIT_MS) process.exitCode = 1;
