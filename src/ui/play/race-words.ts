import { hasBest } from '../../core/game';
import type { Frame } from '../../play/frame';
import { hidesGhosts, targetOf } from '../../play/targets';
import { bestGhost, type Ghost } from '../../play/ghost';
import type { Scene, Words } from '../cabinet';
import { timeWords } from '../result-words';

export const withTime = (result: string, seconds: number | undefined): string =>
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
  // Before the first move, the goal says what there is to do, and nobody leads.
  if (frame.phase === 'ready') return undefined;
  const ghost = bestGhost(visit.ghosts);
  // Even a lead would hint at a hidden ghost's route.
  if (ghost && !hidesGhosts(visit))
    return visit.course.results === 'none' ? undefined : leadWords(cabinet.words, frame, ghost);
  return cabinet.words.remaining(frame.view);
}
