import { compareTimes } from '../../../core/day-result';
import { rank } from '../../../core/game';
import { bestGhost, compareEnds } from '../../../play/ghost';
import type { Scene } from '../../cabinet';
import { withTime } from '../race-words';

/** Who won against the best ghost. */
interface RaceResult {
  readonly inFull: string;
  /** The same, where the player's own result stands beside it already. */
  readonly briefly: string;
  /** For the message that goes back. That may be read by a whole chat, so it names the sender if it can. */
  readonly reply: string;
}

export function raceResult(scene: Scene): RaceResult | undefined {
  const { cabinet, visit, frame } = scene;
  const ghost = bestGhost(visit.ghosts);
  const byResult = ghost && compareEnds(visit.run, frame, ghost.last);
  if (!ghost || byResult === undefined) return undefined;
  // Equal results of a day are ordered by time.
  const { dayResult } = visit.record;
  const isTheDays = dayResult && rank(visit.loop.cursor.game, dayResult, frame.result) === 0;
  const isByTime = byResult === 0 && isTheDays && ghost.seconds !== undefined;
  const order = isByTime ? compareTimes(dayResult.seconds, ghost.seconds) : byResult;
  const ours = withTime(cabinet.words.brief(frame), isByTime ? dayResult.seconds : undefined);
  const theirs = withTime(cabinet.words.brief(ghost.last), isByTime ? ghost.seconds : undefined);
  const { name, publicName } = ghost;
  if (order === 0)
    return {
      inFull: `A tie: ${ours} each`,
      briefly: `A tie with ${name || 'the ghost'}`,
      reply: `A tie${publicName && ` with ${publicName}`}: ${ours} each.`,
    };
  if (order < 0)
    return {
      inFull: `You win: ${ours} against ${theirs}`,
      briefly: `You beat ${name || 'the ghost'}`,
      reply: `${publicName ? `I beat ${publicName}` : 'I won our race'}: ${ours} against ${theirs}.`,
    };
  return {
    inFull: `${name || 'The ghost'} wins: ${theirs} against ${ours}`,
    briefly: `${name || 'The ghost'} wins, with ${theirs}`,
    reply: `${publicName || 'You'} won our race: ${theirs} against ${ours}.`,
  };
}
