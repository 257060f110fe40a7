// 1-game-rules-options-seed-help-moves. Links of this format are read, and no longer written.
import { BadInput, NeedsUpdate } from '../bad-input';
import type { Help } from '../run';
import { DAMAGED, type Fields } from './format';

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

const HELP: readonly (Help | undefined)[] = [undefined, 'hint', 'computer'];
const BODY = /^1-([a-z]+)-([1-9]\d*)-(?:(\d+)|x)-([0-9a-z]+)-([0-2])-([0-9a-zA-Z]*)$/;

export function readFormat1(body: string): Fields {
  const match = BODY.exec(body);
  if (!match) throw new BadInput(DAMAGED);
  const [, game = '', version, digits = '', seed = '', help, tape = ''] = match;
  const table = TABLES.get(game) ?? [];
  if (digits.length < table.length) throw new BadInput(DAMAGED);
  const values = [...digits].map((digit, at) => table[at]?.[1][Number(digit)]);
  if (values.includes(undefined)) throw new NeedsUpdate();
  return {
    game,
    version: Number(version),
    options: Object.fromEntries(table.map(([name], at) => [name, values[at]!])),
    seed: parseInt(seed, 36),
    help: HELP[Number(help)],
    tape,
  };
}
