// A run on a day's puzzle as a short text, for links and storage. This is a format, and must never change.
import { BadInput } from '../../core/bad-input';
import { DAMAGED, NEWER } from '../../core/links/format';
import { packed, unpacked } from '../../core/links/packing';
import { HELP, type Run, runOn, sameSetup } from '../../core/run';
import { infoOf } from '../../games/catalog';
import { dailySetups } from '../daily-setups';
import type { Day } from '../day';

const FIRST_LETTER = 'A'.charCodeAt(0);

/**
 * One digit says which of the day's courses it is, counted from the oldest, and one what help it had.
 * Then come its moves. A puzzle waits for its player, so it has no idle steps.
 */
export function tokenOf(run: Run, day: Day): string {
  const course = dailySetups(run.game, day)
    .reverse()
    .findIndex((one) => sameSetup(one, run));
  const help = run.help ? HELP.indexOf(run.help) + 1 : 0;
  const moves = [...run.moves].map((letter) => letter.charCodeAt(0) - FIRST_LETTER);
  return `${course}${help}${packed(moves, infoOf(run).moveCount)}`;
}

export function runOfToken(token: string, game: string, day: Day): Run {
  if (!/^\d\d./.test(token)) throw new BadInput(DAMAGED);
  const setup = dailySetups(game, day).reverse()[Number(token[0])];
  const help = HELP[Number(token[1]) - 1];
  if (!setup || (token[1] !== '0' && !help)) throw new BadInput(NEWER);
  const moves = unpacked(token.slice(2), infoOf(setup).moveCount);
  return {
    ...runOn(setup),
    moves: moves.map((move) => String.fromCharCode(FIRST_LETTER + move)).join(''),
    steps: moves.length,
    ...(help && { help }),
  };
}
