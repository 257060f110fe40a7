// A run as the CODE of a link: format-game-rules-options-seed-help-moves-checksum.
import { BadInput, quote } from './bad-input';
import { checksum, CHECKSUM_LENGTH } from './checksum';
import type { Game } from './game';
import { MAX_SEED } from './random';
import { countSteps, type Run } from './run';

const FORMAT = 1;
const MAX_CODE_LENGTH = 64_000;
export const MAX_STEPS = 1_000_000;
/** Not an empty field, since some apps turn two hyphens into a dash. */
const NO_OPTIONS = 'x';
const HELP = [undefined, 'hint', 'computer'] as const;

const DAMAGED = 'This link was cut short or changed. Ask for it to be sent again.';
const NEWER = 'This link is from a newer release. Update the app, then open it again.';

export function encodeRun(game: Game, run: Run): string {
  const options = Object.entries(game.options).map(([name, { values }]) =>
    values.indexOf(run.options[name]!),
  );
  const moves = run.moves + (run.idle > 0 ? run.idle.toString(36) : '');
  const body = [
    FORMAT,
    run.game,
    run.version,
    options.join('') || NO_OPTIONS,
    run.seed.toString(36),
    HELP.indexOf(run.help),
    moves,
  ].join('-');
  return `${body}-${checksum(body)}`;
}

/** Refuses a run that is past the limits of a link. */
export function checkLimits(codeLength: number, steps: number): void {
  if (codeLength > MAX_CODE_LENGTH)
    throw new BadInput('This run is too long for a link: the limit is 64 kB.');
  if (steps > MAX_STEPS)
    throw new BadInput('This run is too long for a link: the limit is 1,000,000 steps.');
}

/** The code in a link or a pasted message, without what chat apps put around and into it. */
export function findCode(text: string): string {
  // Percent-encoding makes a character three times as long at most.
  checkLimits(text.length / 4, 0);
  const plain = text.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const visible = plain.replace(/[\s\p{Cf}]|%e2%80%8[b-f]/giu, '');
  const code = (/#\/?replay\/([a-z0-9-]*)/i.exec(visible) ?? /^([a-z0-9-]*)/i.exec(visible))![1]!;
  // Whatever follows the checksum is not part of the code.
  return /^1-(?:[^-]*-){6}[^-]{7}/.exec(code)?.[0] ?? code;
}

export function decodeRun(games: readonly Game[], code: string): { game: Game; run: Run } {
  checkLimits(code.length, 0);
  // Every format ends in this checksum, so that damage is never mistaken for a newer release.
  const body = code.slice(0, -CHECKSUM_LENGTH - 1);
  if (code !== `${body}-${checksum(body)}`) throw new BadInput(DAMAGED);
  if (parseInt(body) > FORMAT) throw new BadInput(NEWER);

  const fields = /^1-([a-z]+)-([1-9]\d*)-(?:(\d+)|x)-([0-9a-z]+)-([0-2])-([0-9a-zA-Z]*)$/.exec(
    body,
  );
  if (!fields) throw new BadInput(DAMAGED);
  const [id = '', version = '', digits = '', seed = '', help = '', tape = ''] = fields.slice(1);
  const game = games.find((one) => one.id === id);
  if (!game) throw new BadInput(`There is no game called ${quote(id)}. ${NEWER}`);
  const table = Object.entries(game.options);
  const values = table.map(([, option], index) => option.values[Number(digits[index])]);
  if (Number(version) > game.version || digits.length > table.length) throw new BadInput(NEWER);
  if (values.includes(undefined))
    throw new BadInput(digits.length < table.length ? DAMAGED : NEWER);

  const idle = tape.split(/[A-Z]/).at(-1)!;
  const run = {
    game: id,
    version: Number(version),
    options: Object.fromEntries(table.map(([name], index) => [name, values[index]!])),
    seed: parseInt(seed, 36),
    moves: tape.slice(0, tape.length - idle.length),
    idle: parseInt(idle || '0', 36),
    steps: 0,
    ...(HELP[Number(help)] && { help: HELP[Number(help)] }),
  };
  run.steps = countSteps(game, run);
  if (Number.isNaN(run.steps) || run.seed > MAX_SEED) throw new BadInput(DAMAGED);
  checkLimits(0, run.steps);
  return { game, run };
}
