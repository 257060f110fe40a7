import type { Visit } from '../../play/visit';

/** Whether a run has ended on one of the day's puzzles, and so on a receipt. */
export const isDayCard = ({ session, verdict, loop }: Visit): boolean =>
  loop.phase === 'over' && session.purpose === 'play' && verdict.dayState !== undefined;
