import type { Run } from '../../core/run';
import { hasBest } from '../../data/records';
import type { Ghost, Moment } from '../../play/ghost';
import type { Visit } from '../../play/visit';
import type { Cabinet } from '../cabinet';
import { gapWords } from '../result-words';

const briefOf = (cabinet: Cabinet, end: Moment): string =>
  cabinet.brief?.(end) ?? String(end.score);

function whose({ help }: Run, isMine: boolean): string {
  if (isMine) return 'your own';
  if (!help) return 'the shared';
  return help === 'computer' ? "the computer's" : 'an assisted';
}

/** Before the first move and in a pause: who the rival is. */
export function ghostNote(
  cabinet: Cabinet,
  visit: Visit,
  { run, last }: Ghost,
  isMine: boolean,
): string {
  const { game } = visit.mode;
  if (game.opponent?.(run.options)) return `The shared run was ${briefOf(cabinet, last)}`;
  if (!hasBest(game, run.options)) return 'The same board, with no result to beat';
  return `The ghost is ${whose(run, isMine)} run${visit.mode.target ? '' : `: ${briefOf(cabinet, last)}`}`;
}

export function leadWords(cabinet: Cabinet, own: Moment, ghost: Moment, last: Moment): string {
  if (ghost.step === last.step) return `Ghost ended: ${briefOf(cabinet, last)}`;
  return cabinet.lead?.(own, ghost) ?? gapWords(own.score - ghost.score);
}

/** Who won, for the screen and for the message that goes back. A negative order is a win. */
export function raceWords(
  cabinet: Cabinet,
  order: number,
  own: Moment,
  ghost: Moment,
): { verdict: string; reply: string } {
  const [ours, theirs] = [briefOf(cabinet, own), briefOf(cabinet, ghost)];
  if (order === 0) return { verdict: `A tie: ${ours} each`, reply: `A tie: ${ours} each.` };
  if (order < 0)
    return {
      verdict: `You win: ${ours} against ${theirs}`,
      reply: `I won our race: ${ours} against ${theirs}.`,
    };
  return {
    verdict: `The ghost wins: ${theirs} against ${ours}`,
    reply: `You won our race: ${theirs} against ${ours}.`,
  };
}
