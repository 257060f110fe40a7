// The addresses at which a run is raced.
import { encodeRun } from '../core/links/links';
import type { Run } from '../core/run';
import { infoOf } from '../games/list';
import { runAddress } from './address';

/** After the code: the ghost is the player's own. */
export const MINE = '?mine';

export const raceAgainst = (run: Run): string => runAddress('race', encodeRun(infoOf(run), run));

export const raceOwn = (run: Run): string => raceAgainst(run) + MINE;
