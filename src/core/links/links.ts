// A run as the CODE of a link: a body in one of the formats, and its checksum.
import { BadInput, quote } from '../bad-input';
import { checksum, CHECKSUM_LENGTH } from '../checksum';
import { type GameInfo, versionFor } from '../game';
import { knowsOptions, withDefaults } from '../options';
import { MAX_SEED } from '../random';
import { countSteps, MAX_STEPS, type Run } from '../run';
import { DAMAGED, NEWER } from './format';
import { format1 } from './format-1';
import { format2 } from './format-2';

const FORMATS = [format1, format2];
/** Format 3 holds a week of runs, and is read in `play/week-links.ts`. */
const EXTENTS = [format1.extent, format2.extent, /^3-(?:[^-]+-)+?Z-[^-]{7}/];
const MAX_CODE_LENGTH = 64_000;
/** Some chat apps break a link that has about 300 letters and digits in a row. */
const MAX_FIELD_LENGTH = 250;

const survivesChat = (body: string | null): boolean =>
  body !== null && body.split('-').every(({ length }) => length <= MAX_FIELD_LENGTH);

/** In the oldest format that the run fits, so that a friend's older app can open it. */
export function encodeRun(game: GameInfo, run: Run): string {
  const fields = { ...run, tape: run.moves + (run.idle > 0 ? run.idle.toString(36) : '') };
  const body = FORMATS.map((format) => format.write(fields, game)).find(survivesChat)!;
  return codeWith(body);
}

export const codeWith = (body: string): string => `${body}-${checksum(body)}`;

/** Every format ends in the same checksum, so that damage is never mistaken for a newer release. */
export function bodyOf(code: string): string {
  checkLimits(code.length, 0);
  const body = code.slice(0, -CHECKSUM_LENGTH - 1);
  if (code !== codeWith(body)) throw new BadInput(DAMAGED);
  return body;
}

/** Refuses a run that is past the limits of a link. */
export function checkLimits(codeLength: number, steps: number): void {
  if (codeLength > MAX_CODE_LENGTH)
    throw new BadInput('This run is too long for a link: the limit is 64 kB.');
  if (steps > MAX_STEPS)
    throw new BadInput('This run is too long for a link: the limit is 1,000,000 steps.');
}

/** Refuses a text that is too long to hold a code, even if percent-encoding has tripled its length. */
export const checkMessageLength = (text: string): void => checkLimits(text.length / 4, 0);

/** The code in a link or a pasted message, without what chat apps put around and into it. */
export function findCode(text: string): string {
  checkMessageLength(text);
  const plain = text.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const visible = plain.replace(/[\s\p{Cf}]|%e2%80%8[b-f]/giu, '');
  const code = (/#\/?(?:replay|practice|race)\/([a-z0-9-]*)/i.exec(visible) ??
    /^([a-z0-9-]*)/i.exec(visible))![1]!;
  // Whatever follows the checksum is not part of the code.
  return EXTENTS[parseInt(code) - 1]?.exec(code)?.[0] ?? code;
}

export function decodeRun<Version extends GameInfo>(
  versions: readonly Version[],
  code: string,
): { game: Version; run: Run } {
  const body = bodyOf(code);
  const format = FORMATS[parseInt(body) - 1];
  if (!format) throw new BadInput(parseInt(body) > FORMATS.length ? NEWER : DAMAGED);

  const name = body.split('-')[1] ?? '';
  if (/^[a-z]+$/.test(name) && versions.every(({ id }) => id !== name))
    throw new BadInput(`There is no game called ${quote(name)}. ${NEWER}`);
  const { tape, ...setup } = format.read(body);
  const game = versionFor(versions, setup);
  if (!game || !knowsOptions(game.options, setup.options) || (setup.level && !game.takesLevel))
    throw new BadInput(NEWER);

  const idle = tape.split(/[A-Z]/).at(-1)!;
  const run = {
    ...setup,
    options: withDefaults(game.options, setup.options),
    moves: tape.slice(0, tape.length - idle.length),
    idle: parseInt(idle || '0', 36),
    steps: 0,
  };
  run.steps = countSteps(game, run);
  if (Number.isNaN(run.steps) || run.seed > MAX_SEED) throw new BadInput(DAMAGED);
  checkLimits(0, run.steps);
  return { game, run };
}
