import { isMatch } from '../core/game';
import type { Run } from '../core/run';
import { isolated } from '../data/friends/names';
import { infoOf } from '../games/catalog';

/** The name of whoever had the first seat in a run. It is undefined for the player, who is `You`. */
export function whoPlayed(run: Run, isOwn: boolean, sender = ''): string | undefined {
  if (run.help === 'computer') return 'The computer';
  if (isOwn && !isMatch(infoOf(run), run.options)) return undefined;
  return isolated(sender) || 'The player';
}

export const HELP_NOTES = {
  hint: 'Assisted by hints: no record',
  computer: 'Played by the computer',
  route: 'Assisted by seeing a route: no record',
  practice: 'Practice, assisted: no record',
};
