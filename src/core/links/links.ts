// A run as the CODE of a link: a body in one of the formats, and its checksum.
import { BadInput, NeedsUpdate } from '../bad-input';
import { checksum, CHECKSUM_LENGTH } from '../checksum';
import { type GameInfo, versionFor } from '../game';
import { knowsOptions, withDefaults } from '../options';
import { MAX_SEED } from '../random';
import { MAX_STEPS, type Run, tapeOf, withTape } from '../run';
import { DAMAGED } from './format';
import { readFormat1 } from './format-1';
import { readFormat2, writeFormat2 } from './format-2';

/** Formats 3 and 4 hold a week of runs, and are read in `play/week-links.ts`. */
const READERS = [readFormat1, readFormat2];
const LATEST_FORMAT = 4;
export const MAX_CODE_LENGTH = 64_000;

export const encodeRun = (game: GameInfo, run: Run, sender = ''): string =>
  codeWith(writeFormat2({ ...run, tape: tapeOf(run), sender }, game));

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

export function decodeRun<Version extends GameInfo>(
  versions: readonly Version[],
  code: string,
): { game: Version; run: Run; sender?: string } {
  const body = bodyOf(code);
  const read = READERS[parseInt(body) - 1];
  if (!read) throw parseInt(body) > LATEST_FORMAT ? new NeedsUpdate() : new BadInput(DAMAGED);

  const name = body.split('-')[1] ?? '';
  if (/^[a-z]+$/.test(name) && versions.every(({ id }) => id !== name)) throw new NeedsUpdate();
  const { tape, sender, ...setup } = read(body);
  const game = versionFor(versions, setup);
  if (!game || !knowsOptions(game.options, setup.options) || (setup.level && !game.takesLevel))
    throw new NeedsUpdate();

  const run = withTape(
    game,
    { ...setup, options: withDefaults(game.options, setup.options) },
    tape,
  );
  if (Number.isNaN(run.steps) || run.seed > MAX_SEED) throw new BadInput(DAMAGED);
  checkLimits(0, run.steps);
  return { game, run, sender };
}
