import type { Tally } from '../core/game';
import { titleOf } from '../games/list';
import { entry, type Portable, type Stored } from './collection';
import { isGamePath, TallySchema } from './schemas';

const gamesIn = (tally: Tally): number => tally[0] + tally[1] + tally[2];

/** Wins, losses and draws against each computer opponent. */
export const tallies: Portable<Tally> = {
  prefix: 'tally',
  schema: (path) => (isGamePath(path, 1) ? TallySchema : undefined),
  // Adding them up would count games twice when a file is imported twice.
  merge: (ours, theirs) => (gamesIn(theirs) > gamesIn(ours) ? theirs : ours),
  noun: ([game = '']) => `${titleOf(game)} score`,
};

export const tallyAgainst = (game: string, opponent: string): Stored<Tally> =>
  entry(tallies, game, opponent);
