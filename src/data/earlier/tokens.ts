// A run on a day's puzzle as version 1.2.0 wrote it, in storage and in links of format 3.
import { BadInput } from '../../core/bad-input';
import { DAMAGED } from '../../core/links/format';
import { unpacked } from '../../core/links/packing';
import { withDefaults } from '../../core/options';
import { HELP, type Run, runOn, type Setup } from '../../core/run';
import { infoOf, versionsOf } from '../../games/catalog';
import { type Day, seedOf, shiftDay } from '../day';

/** A week had 14 places: these two puzzles, for each day in turn. */
export const puzzleAt = (monday: Day, place: number): { game: string; day: Day } => ({
  game: place % 2 === 0 ? 'feathers' : 'maze',
  day: shiftDay(monday, Math.floor(place / 2)),
});

/** A day's courses were numbered. In Feathers 0 was the classic one, on every day. */
export function numberedDaily(game: string, day: Day, number: number): Setup {
  const info = versionsOf(game)[0]!;
  const options = game === 'feathers' && number === 0 ? {} : info.dailyOptions(day)[0];
  return { game, version: 1, options: withDefaults(info.options, options), seed: seedOf(day) };
}

/** A token is a digit for which of the day's courses it is, one for its help, and its moves. */
export function runOfToken(token: string, game: string, day: Day): Run {
  if (!/^[01][0-4]./.test(token)) throw new BadInput(DAMAGED);
  const setup = numberedDaily(game, day, Number(token[0]));
  const help = HELP[Number(token[1]) - 1];
  const moves = unpacked(token.slice(2), infoOf(setup).moveCount);
  return {
    ...runOn(setup),
    moves: moves.map((move) => String.fromCharCode('A'.charCodeAt(0) + move)).join(''),
    steps: moves.length,
    ...(help && { help }),
  };
}
