import type { Bot } from '../../../src/core/bot';
import type { Options } from '../../../src/core/options';
import type { Arena } from '../../../src/games/snakes/rules/arena';
import { duel } from '../../../src/games/duel/rules';
import { botPlay } from '../../tools/bot-play';

const UNDECIDED_AFTER = 2000;

/** Plays each seed twice, with sides exchanged. `share` is the wins among the wins and losses. */
export function match(
  bot: Bot<Arena>,
  opponent: Bot<Arena>,
  { games = 400, firstSeed = 0, options = {} as Options },
) {
  const tally = { won: 0, lost: 0, drawn: 0, undecided: 0 };
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const { outcome } = botPlay(duel, seat === 0 ? [bot, opponent] : [opponent, bot], {
      options,
      seed: firstSeed + Math.floor(game / 2),
      maxSteps: UNDECIDED_AFTER,
    });
    if (!outcome) tally.undecided++;
    else if (outcome.winner === null) tally.drawn++;
    else if (outcome.winner === seat) tally.won++;
    else tally.lost++;
  }
  return { ...tally, share: tally.won / (tally.won + tally.lost) };
}
