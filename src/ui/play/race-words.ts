import { compareTimes } from '../../core/day-result';
import { hasBest, rank } from '../../core/game';
import type { Frame } from '../../play/frame';
import { hidesGhosts, targetOf } from '../../play/targets';
import { bestGhost, compareEnds, type Ghost } from '../../play/ghost';
import type { Scene, Words } from '../cabinet';
import { timeWords } from '../result-words';

const withTime = (result: string, seconds: number | undefined): string =>
  seconds === undefined ? result : `${result} in ${timeWords(seconds)}`;

function whose({ run, isMine, name }: Ghost): string {
  if (isMine) return 'your own';
  if (!run.help) return name ? `${name}'s` : 'the shared';
  return run.help === 'computer' ? "the computer's" : 'an assisted';
}

/** Says whom the player is racing, before the first move and in a pause. */
export function ghostNote({ cabinet, visit }: Scene): string | undefined {
  const ghost = bestGhost(visit.ghosts);
  if (!ghost) return undefined;
  const { game, run } = visit.loop.cursor;
  const result = withTime(cabinet.words.brief(ghost.last), ghost.seconds);
  if (game.opponent?.(run.options)) return `The shared run was ${result}`;
  if (!hasBest(game, run.options)) return 'The same board, with no result to beat';
  if (hidesGhosts(visit)) return `${ghost.name || 'The shared run'}: ${result}`;
  const count = visit.ghosts.length;
  const which = count > 1 ? `The best of ${count} ghosts` : 'The ghost';
  return `${which} is ${whose(ghost)} run${targetOf(visit) ? '' : `: ${result}`}`;
}

function leadWords(words: Words, own: Frame, ghost: Ghost): string {
  const beside = ghost.beside(own);
  if (beside.step === ghost.last.step) return `Ghost ended: ${words.brief(ghost.last)}`;
  return words.lead(own, beside);
}

/** How a run stands beside its score: against the ghost, or else what is left to do. */
export function standingWords({ cabinet, visit, frame }: Scene): string | undefined {
  if (frame.phase === 'over') return undefined;
  const ghost = bestGhost(visit.ghosts);
  // Even a lead would hint at a hidden ghost's route.
  if (ghost && !hidesGhosts(visit))
    return visit.course.results === 'none' ? undefined : leadWords(cabinet.words, frame, ghost);
  // Before the first move, the goal says what there is to do.
  return frame.phase === 'ready' ? undefined : cabinet.words.remaining(frame.view);
}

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
