import { isMatch } from '../core/game';
import type { Run } from '../core/run';
import { isolated } from '../data/friends/names';
import { infoOf } from '../games/catalog';

/** Whom a sentence is about, with the words that go with them. */
export interface Subject {
  readonly name: string;
  /** The name as it stands within a sentence. */
  readonly object: string;
  readonly self: string;
  readonly was: string;
  readonly wins: string;
}

export const YOU: Subject = {
  name: 'You',
  object: 'you',
  self: 'yourself',
  was: 'were',
  wins: 'win',
};

export const named = (name: string, self = 'itself'): Subject => ({
  name,
  object: name,
  self,
  was: 'was',
  wins: 'wins',
});

/** Who had the first seat in a run, which may have been played on this device or on another. */
export function whoPlayed(run: Run, isOwn: boolean, sender = ''): Subject {
  if (run.help === 'computer') return named('The computer');
  if (isOwn && !isMatch(infoOf(run), run.options)) return YOU;
  return named(isolated(sender) || 'The player', 'themselves');
}

export const HELP_NOTES = {
  hint: 'Assisted by hints: no record',
  computer: 'Played by the computer',
  route: 'Assisted by seeing a route: no record',
  practice: 'Practice, assisted: no record',
};
