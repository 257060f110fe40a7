import { snakeAutopilot } from '../../../src/games/snake/bots/autopilot';
import { snake } from '../../../src/games/snake/rules';
import { botPlay } from '../../tools/bot-play';
import { quantile } from '../stats';

const BOARDS = [
  { size: 'small', seeds: 1000, target: 'best published 990' },
  { size: 'medium', seeds: 1000, target: 'no target' },
  { size: 'large', seeds: 100, target: 'at most 48,500, aim under 46,415' },
];
const TIMED_SEEDS = 5;
/** No feed takes more steps than the largest board has cells. */
const MAX_STEPS = 1040 * 1040;

const fill = (size: string, seed: number, times?: number[], shape = 'square') =>
  botPlay(snake, [snakeAutopilot], { options: { size, shape }, seed, maxSteps: MAX_STEPS, times });

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function meanWithError(values: number[]): string {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${Math.sqrt(variance / values.length).toFixed(1)}`;
}

console.log('Snake autopilot (mean ± standard error)');
for (const { size, seeds, target } of BOARDS) {
  const runs = Array.from({ length: seeds }, (_, seed) => fill(size, seed));
  const unfilled = runs.filter(({ outcome }) => outcome?.cause !== 'full').length;
  console.log(`  ${size}: ${unfilled} of ${seeds} boards not filled (target 0)`);
  console.log(`  ${size}: ${meanWithError(runs.map(({ steps }) => steps))} steps (${target})`);
}

for (const { size, seeds } of BOARDS) {
  for (const shape of ['tall', 'wide']) {
    const runs = Array.from({ length: seeds / 10 }, (_, seed) =>
      fill(size, seed, undefined, shape),
    );
    const unfilled = runs.filter(({ outcome }) => outcome?.cause !== 'full').length;
    console.log(`  ${size}, ${shape}: ${unfilled} of ${runs.length} boards not filled (target 0)`);
  }
}

const times: number[] = [];
for (let seed = 0; seed < TIMED_SEEDS; seed++) fill('large', seed, times);
console.log(
  `  large: ${quantile(times, 0.99).toFixed(2)} ms a decision at the 99th percentile of ` +
    `${times.length} (target under 2), ${quantile(times, 0.999).toFixed(2)} ms at the 99.9th`,
);
