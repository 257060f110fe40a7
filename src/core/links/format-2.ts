// 2-game-rules-seed, then pairs of name-value, then Z. Options go by their own names, and the run's
// other parts by a capital letter. A name may come again, and its value then goes on.
import { BadInput } from '../bad-input';
import { HELP } from '../run';
import { DAMAGED, type Format, NEWER } from './format';

const BODY = /^2-([a-z]+)-([1-9]\d*)-([0-9a-z]+)((?:-[0-9a-zA-Z]+-[0-9a-zA-Z]+)*)-Z$/;
/** Short enough for any chat app. */
const PIECES = /.{1,240}/g;

/** In a level, these signs are written as `A` to `I`. */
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

export const format2: Format = {
  extent: /^2(?:-[^-]+){3}(?:-[^-]+-[^-]+)*?-Z-[^-]{7}/,

  write({ game, version, options, seed, level = '', help = '', tape }, rules) {
    // An option at its default is left out, so that a release without it can read the link.
    const chosen = Object.entries(options).filter(
      ([name, value]) => value !== rules.options[name]?.default,
    );
    const parts = [...chosen, ...Object.entries({ H: help, L: escape(level), M: tape })];
    const pairs = parts.flatMap(([name, value]) =>
      (value.match(PIECES) ?? []).map((piece) => `${name}-${piece}`),
    );
    return [2, game, version, seed.toString(36), ...pairs, 'Z'].join('-');
  },

  read(body) {
    const match = BODY.exec(body);
    if (!match) throw new BadInput(DAMAGED);
    const [, game = '', version, seed = '', pairs = ''] = match;
    const parts = new Map<string, string>();
    for (const [, name = '', piece] of pairs.matchAll(/-(\w+)-(\w+)/g)) {
      parts.set(name, (parts.get(name) ?? '') + piece);
    }
    const { H, L, M = '', ...options } = Object.fromEntries(parts);
    const help = HELP.find((known) => known === H);
    if (H && !help) throw new BadInput(NEWER);
    const level = L && unescape(L);
    return {
      game,
      version: Number(version),
      options,
      seed: parseInt(seed, 36),
      level,
      help,
      tape: M,
    };
  },
};
