import { isMatch, type Tally } from '../../core/game';
import { tallyAgainst } from '../../data/tallies';
import type { Visit } from '../../play/visit';

/** All games against this computer player, if the visit's run counts among them. */
export function tallyAgainstComputer({ mode, run, loop }: Visit): Tally | undefined {
  const { game } = loop.cursor;
  const opponent = game.opponent?.(run.options);
  return opponent && mode.kind === 'own' ? tallyAgainst(game, opponent) : undefined;
}

/** The rounds so far, if two friends are playing a match. A race or practice is a single game. */
export function roundsOf({ mode, run, loop, ghosts, tally }: Visit): Tally | undefined {
  const isSingleGame = mode.kind === 'practice' || ghosts.length > 0;
  return isMatch(loop.cursor.game, run.options) && !isSingleGame ? tally : undefined;
}
