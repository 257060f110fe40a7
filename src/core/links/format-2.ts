// 2-game-rules-seed, then pairs of name-value, then Z. Options go by their own names, and the run's
// other parts by a capital letter. A name may come again, and its value then goes on.
import { BadInput, NeedsUpdate } from '../bad-input';
import type { GameInfo } from '../game';
import { HELP } from '../run';
import { DAMAGED, type Fields } from './format';

const BODY = /^2-([a-z]+)-([1-9]\d*)-([0-9a-z]+)((?:-[0-9a-zA-Z]+-[0-9a-zA-Z]+)*)-Z$/;

/** Some chat apps break a link that has about 300 letters and digits in a row. */
const PIECES = /.{1,240}/g;

/** A part that is empty is left out, and a long one is cut into pieces. */
export const writePairs = (parts: Readonly<Record<string, string>>): string[] =>
  Object.entries(parts).flatMap(([name, value]) =>
    (value.match(PIECES) ?? []).map((piece) => `${name}-${piece}`),
  );

export function readPairs(pairs: string): Record<string, string> {
  const parts = new Map<string, string>();
  for (const [, name = '', piece] of pairs.matchAll(/-(\w+)-(\w+)/g))
    parts.set(name, (parts.get(name) ?? '') + piece);
  return Object.fromEntries(parts);
}

/** In a level or a name, these signs are written as `A` to `I`. */
const SIGNS = '\n #.@$<>^';
const LETTERS = 'ABCDEFGHI';

/** Small letters and digits stay. Anything else is `U` and its UTF-16 code unit in base 36. */
const escape = (text: string): string =>
  text.replace(
    /[^a-z0-9]/g,
    (sign) =>
      LETTERS[SIGNS.indexOf(sign)] ?? `U${sign.charCodeAt(0).toString(36).padStart(4, '0')}`,
  );

const unescape = (text: string): string =>
  text.replace(/U([0-9a-z]{4})|[A-Z]/g, (letter, unit?: string) => {
    const sign = unit ? String.fromCharCode(parseInt(unit, 36)) : SIGNS[LETTERS.indexOf(letter)];
    if (!sign) throw new BadInput(DAMAGED);
    return sign;
  });

export function writeFormat2(fields: Fields, rules: GameInfo): string {
  const { game, version, options, seed, level = '', help = '', tape, sender = '' } = fields;
  const chosen = Object.entries(options).filter(
    ([name, value]) => value !== rules.options[name]?.default,
  );
  const parts = { H: help, L: escape(level), M: tape, N: escape(sender) };
  const pairs = writePairs({ ...Object.fromEntries(chosen), ...parts });
  return [2, game, version, seed.toString(36), ...pairs, 'Z'].join('-');
}

export function readFormat2(body: string): Fields {
  const match = BODY.exec(body);
  if (!match) throw new BadInput(DAMAGED);
  const [, game = '', version, seed = '', pairs = ''] = match;
  const { H, L, M = '', N, ...options } = readPairs(pairs);
  const help = HELP.find((known) => known === H);
  if (H && !help) throw new NeedsUpdate();
  return {
    game,
    version: Number(version),
    options,
    seed: parseInt(seed, 36),
    level: L && unescape(L),
    help,
    tape: M,
    sender: N && unescape(N),
  };
}
