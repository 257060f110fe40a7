import { hasBest } from '../../core/game';
import type { Frame } from '../../play/frame';
import { targetOf } from '../../play/feats';
import type { Ghost } from '../../play/ghost';
import { bestGhost, compareEnds } from '../../play/race';
import type { Scene, Words } from '../cabinet';
import './race.css';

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
  const result = cabinet.words.brief(ghost.last);
  if (game.opponent?.(run.options)) return `The shared run was ${result}`;
  if (!hasBest(game, run.options)) return 'The same board, with no result to beat';
  const count = visit.ghosts.length;
  const which = count > 1 ? `The best of ${count} ghosts` : 'The ghost';
  return `${which} is ${whose(ghost)} run${targetOf(visit) ? '' : `: ${result}`}`;
}

export function leadWords(words: Words, own: Frame, ghost: Ghost): string {
  const beside = ghost.beside(own);
  if (beside.step === ghost.last.step) return `Ghost ended: ${words.brief(ghost.last)}`;
  return words.lead(own, beside);
}

/** Who won against the best ghost, for the screen and for the message that goes back. */
export function raceResult(scene: Scene): { verdict: string; reply: string } | undefined {
  const { cabinet, visit, frame } = scene;
  const ghost = bestGhost(visit.ghosts);
  const order = ghost && compareEnds(visit.run, frame, ghost.last);
  if (!ghost || order === undefined) return undefined;
  const [ours, theirs] = [cabinet.words.brief(frame), cabinet.words.brief(ghost.last)];
  if (order === 0) return { verdict: `A tie: ${ours} each`, reply: `A tie: ${ours} each.` };
  if (order < 0)
    return {
      verdict: `You win: ${ours} against ${theirs}`,
      reply: `I won our race: ${ours} against ${theirs}.`,
    };
  return {
    verdict: `${ghost.name || 'The ghost'} wins: ${theirs} against ${ours}`,
    reply: `You won our race: ${theirs} against ${ours}.`,
  };
}
