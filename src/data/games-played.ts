import { versionsOf } from '../games/catalog';
import { entries, entry } from './collection';
import { summaryOfDays } from './dailies';
import { gamesIn, histories } from './history';
import { beatenRecords, nameOfRecord, records } from './records';
import { tallies, totalOf } from './tallies';

/** The first release counted no games, but each record, daily score and contest that it kept was one. */
function uncountedGames(game: string): number {
  const oldRecords = new Set(entry(beatenRecords, game).read());
  for (const { data } of entries(records, game)) if (!data.id) oldRecords.add(nameOfRecord(data));
  const contests = entries(tallies, game).flatMap(({ data }) => totalOf({ ...data, games: {} }));
  const days = summaryOfDays(versionsOf(game)[0]!).uncounted;
  return contests.reduce((sum, count) => sum + count, oldRecords.size + days);
}

/** How many runs of a game have been played to their end without help. */
export function gamesPlayed(game: string): number {
  const history = entry(histories, game).read();
  // Format 2 stored a count of the uncounted games, which may include records that have since gone.
  const storedCount = history?.played.earlier ?? 0;
  return gamesIn(history) + Math.max(0, uncountedGames(game) - storedCount);
}
