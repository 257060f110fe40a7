// 1-game-rules-options-seed-help-moves. Released, and frozen: nothing in this file may change.
import { BadInput } from '../bad-input';
import type { Help } from '../run';
import { DAMAGED, type Format, NEWER } from './format';

type Table = readonly (readonly [name: string, values: readonly string[]])[];

const SNAKE: Table = [
  ['size', ['small', 'medium', 'large']],
  ['pace', ['relaxed', 'normal', 'fast']],
];
const FEAST: Table = [...SNAKE, ['speedup', ['off', 'on']], ['rocks', ['off', 'on']]];

/** Each option is one digit: the position of its value here. */
const TABLES = new Map<string, Table>([
  ['snake', SNAKE],
  ['feast', FEAST],
  ['duel', [['rival', ['friend', 'easy', 'normal', 'hard']], ...FEAST]],
  ['bird', []],
  ['flappy', []],
]);

/** Not an empty field, since some apps turn two hyphens into a dash. */
const NO_OPTIONS = 'x';
const HELP: readonly (Help | undefined)[] = [undefined, 'hint', 'computer'];
const BODY = /^1-([a-z]+)-([1-9]\d*)-(?:(\d+)|x)-([0-9a-z]+)-([0-2])-([0-9a-zA-Z]*)$/;

export const format1: Format = {
  extent: /^1-(?:[^-]*-){6}[^-]{7}/,

  write({ game, version, options, seed, level, help, tape }, rules) {
    const table = TABLES.get(game);
    if (!table || version !== 1 || level !== undefined) return null;
    const digits = table.map(([name, values]) => values.indexOf(options[name]!));
    const isLeftOut = (name: string): boolean => table.every(([known]) => known !== name);
    const losesOption = Object.entries(options).some(
      ([name, value]) => isLeftOut(name) && value !== rules.options[name]?.default,
    );
    if (losesOption || digits.includes(-1) || !HELP.includes(help)) return null;
    const digitText = digits.join('') || NO_OPTIONS;
    return [1, game, version, digitText, seed.toString(36), HELP.indexOf(help), tape].join('-');
  },

  read(body) {
    const match = BODY.exec(body);
    if (!match) throw new BadInput(DAMAGED);
    const [, game = '', version, digits = '', seed = '', help, tape = ''] = match;
    const table = TABLES.get(game) ?? [];
    if (digits.length < table.length) throw new BadInput(DAMAGED);
    const values = [...digits].map((digit, at) => table[at]?.[1][Number(digit)]);
    if (values.includes(undefined)) throw new BadInput(NEWER);
    return {
      game,
      version: Number(version),
      options: Object.fromEntries(table.map(([name], at) => [name, values[at]!])),
      seed: parseInt(seed, 36),
      help: HELP[Number(help)],
      tape,
    };
  },
};
