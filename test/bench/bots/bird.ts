import { birdAutopilot } from '../../../src/games/bird/bots/autopilot';
import { bird } from '../../../src/games/bird/rules';
import { botPlay } from '../../tools/bot-play';

const runs = Array.from({ length: 100 }, (_, seed) =>
  botPlay(bird, [birdAutopilot], { seed, maxSteps: 10_000 }),
);
console.log(
  `ASCII Bird: alive after 10,000 turns on ${runs.filter(({ outcome }) => !outcome).length} of 100 seeds (must: 100)`,
);
