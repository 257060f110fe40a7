// The addresses that hold a run, and the way back to the run from one.
import { BadInput } from '../core/bad-input';
import type { Cursor } from '../core/cursor';
import { findCode } from '../core/links/finding';
import { decodeRun, encodeRun } from '../core/links/links';
import { firstSteps, type Run } from '../core/run';
import { cleanName } from '../data/friends/names';
import { infoOf, VERSIONS } from '../games/catalog';
import { runAddress } from './address';
import type { Moment } from './frame';
import { isWeekCode, readWeekCode, unpackedName } from './week-links';

/** Follows the code in the address of a race, if the ghost is the player's own run. */
export const MINE = '?mine';

export const codeOf = (run: Run, sender = ''): string => encodeRun(infoOf(run), run, sender);

/** A run that brings its own level along is shared only as proof that the level can be finished. */
export const isShareable = (run: Run, last: Moment): boolean =>
  run.level === undefined || last.par === last.result.par;

interface RunLink {
  readonly run: Run;
  /** The name of whoever sent it, or an empty one. */
  readonly sender: string;
  /** Only the link of a week has the sender's ids. */
  readonly ids: readonly string[];
  /** The time of the day's result, if the run is that result. */
  readonly seconds?: number;
  /** The code alone, as it goes into another address. */
  readonly code: string;
}

/** Version 1.2.0 wrote the sender's name after the code and its checksum. */
export const NAME_SUFFIX = /\?by=([0-9a-z]{1,250})/;

/** A name that is damaged is left out, and the run still opens. */
function nameAfterCode(text: string): { suffix: string; name: string } {
  const [suffix = '', packed = ''] = NAME_SUFFIX.exec(text) ?? [];
  try {
    const name = unpackedName(packed);
    if (!name.includes('\ufffd')) return { suffix, name };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
  }
  return { suffix: '', name: '' };
}

/** The run in an address or a code. A faulty one is refused. */
export function linkIn(text: string): RunLink {
  const code = findCode(text);
  if (isWeekCode(code)) {
    const { run, sender, results } = readWeekCode(code);
    return {
      run,
      sender: sender.name,
      ids: sender.ids,
      seconds: results.find((one) => one.run === run)?.seconds,
      code,
    };
  }
  const { run, sender } = decodeRun(VERSIONS, code);
  const { suffix, name } = nameAfterCode(text);
  return { run, sender: cleanName(sender ?? name), ids: [], code: code + suffix };
}

export const runIn = (text: string): Run => linkIn(text).run;

export const raceAgainst = (run: Run, sender = ''): string =>
  runAddress('race', codeOf(run, sender));

export const raceOwn = (run: Run): string => raceAgainst(run) + MINE;

/** The address at which a run is practised after so many of its steps. */
export const practiceAfter = (run: Run, steps: number): string =>
  runAddress('practice', codeOf({ ...firstSteps(infoOf(run), run, steps), help: 'practice' }));

/** From the very end, practice begins this much earlier. A turn with no clock counts half a second. */
const RUN_UP_MS = 1500;

/** The address at which the cursor's run can be played on from its place. */
export function practiceFrom({ game, run, step, state, previous }: Cursor): string {
  const runUp = game.outcome(state) ? Math.ceil(RUN_UP_MS / (game.delay(previous) ?? 500)) : 0;
  return practiceAfter(run, step - runUp);
}
