// A race against the run in an address, from the same start.
import { Cursor } from '../core/cursor';
import { type Game, type Outcome, rank, type Result } from '../core/game';
import { decodeRun, findCode } from '../core/links/links';
import type { Run } from '../core/run';
import { today } from '../data/day';
import { hasBest } from '../data/records';
import { savedRun } from '../data/saves';
import { listingOf, VERSIONS } from '../games/list';
import { latestInfo } from '../games/listing';
import type { Pacing } from '../platform/slices';
import { runAddress } from './address';
import { dailyMode } from './daily-mode';
import { dayOfRun } from './day-of-run';
import { Ghost } from './ghost';
import type { Mode } from './modes';
import { playThrough } from './opening';
import { puzzleMode } from './puzzle-mode';
import { MINE } from './run-links';
import type { Visit } from './visit';

export interface Race {
  readonly mode: Mode;
  readonly ghost: Ghost;
  readonly isMine: boolean;
}

/** It counts as the player's daily if that is today's, or was as they began this race. */
function asDaily(game: Game, run: Run, address: string, target?: Result): Mode | undefined {
  const day = dayOfRun(run);
  if (!day || game.version !== latestInfo(listingOf(game.id)!).version) return undefined;
  const save = savedRun(game.id, 'daily').read();
  const isUnderWay = save?.run.seed === run.seed && save.beat === target?.score;
  if (day !== today() && !isUnderWay) return undefined;
  return {
    ...dailyMode(game, day),
    race: undefined,
    successor: () => (day === today() ? undefined : address),
  };
}

function apart(game: Game, run: Run, origin: string): Mode {
  const { options, seed } = run;
  return {
    ...{ game, origin, seed, options },
    choosable: {},
    slot: savedRun(game.id, 'race'),
    address: () => runAddress('race', origin),
    start: () => new Cursor(game, { ...run, help: undefined }),
    captions: () => (hasBest(game, options) ? ['A race sets no record'] : []),
  };
}

export async function raceAt(address: string, pacing?: Pacing): Promise<Race> {
  const code = findCode(address);
  const { run } = decodeRun(VERSIONS, code);
  const cursor = await playThrough(run, pacing);
  const { game, state } = cursor;
  const ghost = new Ghost(cursor);
  const isMine = address.includes(MINE);
  const origin = isMine ? code + MINE : code;
  const here = runAddress('race', origin);
  // A course that the ghost did not finish is won by finishing it, with any score.
  const hasTarget = hasBest(game, run.options) && game.par?.(state) === ghost.result.par;
  const target = hasTarget ? ghost.result : undefined;
  const mode: Mode = {
    ...(asDaily(game, run, here, target) ?? apart(game, run, origin)),
    address: () => here,
    target,
    hidesBest: true,
  };
  return { mode: game.isPuzzle ? puzzleMode(mode) : mode, ghost, isMine };
}

const place = (outcome: Outcome | null): number =>
  outcome?.winner === 0 ? 0 : outcome?.winner === 1 ? 2 : 1;

/**
 * Negative if the visit's run has beaten the ghost. Against the computer only the outcome counts,
 * since a length that wins ends the game. Two friends have nothing to compare.
 */
export function rankAgainst({ run, result, loop }: Visit, ghost: Ghost): number | undefined {
  const { game, state } = loop.cursor;
  if (hasBest(game, run.options)) return rank(game, result, ghost.result);
  if (!game.opponent?.(run.options)) return undefined;
  return place(game.outcome(state)) - place(ghost.last.outcome);
}
