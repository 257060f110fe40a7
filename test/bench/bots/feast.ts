// The Feast autopilot's figures, beside their targets.
import { feastAutopilot } from '../../../src/games/feast/bots/autopilot';
import { feast } from '../../../src/games/feast/rules';
import { botPlay } from '../../tools/bot-play';
import { median, quantile } from '../stats';

/** Far more than any run takes; a run that gets here counts as unfinished. */
const MAX_STEPS = 100_000;

const SAMPLES = [
  { size: 'small', rocks: 'off', seeds: 200, target: 'aim: all full' },
  { size: 'medium', rocks: 'off', seeds: 200, target: 'median at least 300; aim: all full' },
  { size: 'large', rocks: 'off', seeds: 10, target: 'aim: all full' },
  { size: 'small', rocks: 'on', seeds: 200, target: 'none unfinished' },
  { size: 'medium', rocks: 'on', seeds: 200, target: 'median at least 260' },
  { size: 'large', rocks: 'on', seeds: 10, target: 'none unfinished' },
];

for (const { size, rocks, seeds, target } of SAMPLES) {
  const times: number[] = [];
  const runs = Array.from({ length: seeds }, (_, seed) =>
    botPlay(feast, [feastAutopilot], {
      options: { size, rocks },
      seed,
      maxSteps: MAX_STEPS,
      times,
    }),
  );
  const lengths = runs.map(({ score }) => score);
  const figures = [
    `median length ${median(lengths)}`,
    `shortest ${Math.min(...lengths)}`,
    `${runs.filter(({ outcome }) => outcome?.cause === 'full').length} full`,
    `${runs.filter(({ outcome }) => !outcome).length} unfinished`,
    `median steps ${median(runs.map(({ steps }) => steps))}`,
    `99th percentile ${quantile(times, 0.99).toFixed(2)} ms`,
  ];
  console.log(`Feast, ${size}, rocks ${rocks}, ${seeds} seeds: ${figures.join(', ')} (${target})`);
}
