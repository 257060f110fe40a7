// How the records name a result and a set of options.
import type { GameInfo, Result } from '../../core/game';
import { type Options, valueWords, variantOf } from '../../core/options';
import { capitalised, resultWords } from '../result-words';

/** A result with its unit, as in `score 310`, `length 42` or `8 of 9 stars`. */
export const figureWords = (game: GameInfo, result: Result): string =>
  game.dailyPuzzle ? resultWords(game, result) : `${game.measure} ${result.score}`;

export const optionsIn = (listName: string): Options =>
  Object.fromEntries(new URLSearchParams(listName));

function optionPhrase(game: GameInfo, options: Options, name: string): string | undefined {
  const value = options[name]!;
  const kind = game.dailyPuzzle?.kindName(options);
  const isNumbered = Number(options.level) > 0;
  // A numbered course takes the place of the kind.
  if (name === 'course') return isNumbered ? `Course ${options.level}` : kind;
  if (name === 'level' && options.course) return undefined;
  if (name === 'level') return isNumbered ? `Level ${value}` : kind;
  const variant = variantOf(game.options, options);
  if (game.options[name]?.variant) return undefined;
  if (name === 'size') return variant ? undefined : `${value} board`;
  if (name === 'rival') return `against ${valueWords(game.options, name, value)}`;
  if (name === 'rules') return `rules ${value}`;
  if (value === 'turns') return 'in turns';
  if (value === 'off') return undefined;
  return value === 'on' ? `with ${name}` : `${value} ${name}`;
}

/** A list's name in words, as in `Small board, fast pace` or `Level 7, in turns`. */
export function optionWords(game: GameInfo, listName: string): string {
  const options = optionsIn(listName);
  const phrases = Object.keys(options).flatMap((name) => optionPhrase(game, options, name) ?? []);
  return capitalised([variantOf(game.options, options) ?? [], phrases].flat().join(', '));
}
