// One player has several storages, even on one phone. This brings what they did in another into this one.
import { entry, mergeItems } from '../collection';
import { courseRecords, dropOldRuns, recordUpdate } from '../course-records';
import { courseOf, dailySetup } from '../courses';
import { transaction } from '../store';
import { everyoneAdded, mergeSenders, type Sender, takeEntriesOf } from './friends';
import { me, ownEntry } from './me';
import { isSamePerson, type Person } from './person';
import { datedResults, runOfResult, type Weeks } from './weeks';

function addResults(weeks: Weeks): void {
  const results = datedResults(weeks);
  mergeItems(
    results.flatMap(({ game, day, result }) => {
      const setup = runOfResult(result, game, day) ?? dailySetup(game, day);
      if (!setup) return [];
      const update = { dayResult: result, onTheDay: true, spentMs: (result.seconds ?? 0) * 1000 };
      return { collection: courseRecords, ...recordUpdate(courseOf(setup), update) };
    }),
  );
  for (const game of new Set(results.map((one) => one.game))) dropOldRuns(game);
}

/** Whether someone goes by another name than the player, where both have one. */
export const hasOtherName = ({ name }: Person): boolean =>
  Boolean(name && me().name) && name.toLowerCase() !== me().name.toLowerCase();

/**
 * Anyone can tap This is me on the player's link by mistake, and then sends the player's ids with their
 * own. So under another name they stay someone else, until the player agrees.
 */
export function withoutFalseClaim(sender: Person): Person {
  const ids = sender.ids.filter((id) => !me().ids.includes(id));
  return ids.length > 0 && hasOtherName(sender) ? { ...sender, ids } : sender;
}

/** Makes a sender one with the player, and also any friend who thereby turns out to be the player. */
export const joinToPlayer = (sender: Sender): boolean =>
  transaction(() => {
    const known = mergeSenders({ ...me(), weeks: {} }, sender);
    const { weeks, ...player } = everyoneAdded()
      .filter((friend) => isSamePerson(friend, known))
      .reduce(mergeSenders, known);
    takeEntriesOf(player);
    entry(ownEntry).write(player);
    addResults(weeks);
  });

/** A file may show that someone who was added as a friend is the player. */
export function joinOwnEntries(): void {
  const own = everyoneAdded().find((friend) => isSamePerson(friend, me()));
  if (own) joinToPlayer(own);
}
