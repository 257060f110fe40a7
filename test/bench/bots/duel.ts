// The Duel rivals' strength and speed, beside their targets.
import { RIVAL_BOTS } from '../../../src/games/duel/bots/rivals';
import { duel } from '../../../src/games/duel/rules';
import { botPlay } from '../../tools/bot-play';
import { quantile } from '../stats';
import { baseline } from './duel-baseline';
import { match } from './duel-match';

const PLAYERS: typeof RIVAL_BOTS = { ...RIVAL_BOTS, baseline };
const PAIRINGS = [
  ['normal', 'easy', 'at least 65%'],
  ['hard', 'normal', 'at least 65%'],
  ['hard', 'baseline', 'at least 60%, aim 80%'],
] as const;
const TIMED_GAMES = 5;

for (const [level, opponent, target] of PAIRINGS) {
  const { share, won, lost, drawn, undecided } = match(PLAYERS[level]!, PLAYERS[opponent]!, {});
  console.log(
    `Duel, ${level} against ${opponent}: ${(share * 100).toFixed(1)}% of decided games (${target});`,
    `${won} won, ${lost} lost, ${drawn} drawn, ${undecided} undecided`,
  );
}

for (const size of ['medium', 'large']) {
  const times: number[] = [];
  for (let seed = 0; seed < TIMED_GAMES; seed++) {
    botPlay(duel, [RIVAL_BOTS.hard!, RIVAL_BOTS.hard!], {
      options: { size },
      seed,
      maxSteps: 2000,
      times,
    });
  }
  console.log(
    `Duel, hard on ${size}: ${quantile(times, 0.99).toFixed(2)} ms at the 99th percentile`,
    `of ${times.length} decisions (under 5 ms)`,
  );
}
