// The addresses that hold a run, and the way back to the run from one.
import { decodeRun, encodeRun, findCode } from '../core/links/links';
import type { Run } from '../core/run';
import { infoOf, VERSIONS } from '../games/catalog';
import { runAddress } from './address';
import { bySuffix } from './sender';
import { isWeekCode, readWeekCode } from './week-links';

/** Follows the code in the address of a race, if the ghost is the player's own run. */
export const MINE = '?mine';

export const codeOf = (run: Run): string => encodeRun(infoOf(run), run);

/** The run in an address or a code. A faulty one is refused. */
export function runIn(text: string): Run {
  const code = findCode(text);
  return (isWeekCode(code) ? readWeekCode(code) : decodeRun(VERSIONS, code)).run;
}

export const raceAgainst = (run: Run, sender = ''): string =>
  runAddress('race', codeOf(run) + bySuffix(sender));

export const raceOwn = (run: Run): string => raceAgainst(run) + MINE;
