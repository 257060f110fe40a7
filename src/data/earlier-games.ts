// The first release counted no games, but each result that it kept was one.
import type { GameInfo } from '../core/game';
import { entries } from './collection';
import { summaryOfDays } from './dailies';
import { countEarlier } from './history';
import { recordLists } from './records';
import { tallies, totalOf } from './tallies';

/** Stores their number, which would otherwise fall as new records push old ones out. */
export function countEarlierGames(game: GameInfo): void {
  const records = [...recordLists(game).values()].flat().filter(({ id }) => !id);
  const days = summaryOfDays(game).earlier;
  const contests = entries(tallies, game.id).flatMap(({ data }) => totalOf({ ...data, games: {} }));
  countEarlier(
    game.id,
    contests.reduce((sum, count) => sum + count, records.length + days),
  );
}
