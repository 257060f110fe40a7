// Where the player stands among friends, for the menu and the day's card.
import { rank } from '../core/game';
import { dayResult } from '../data/dailies';
import { type Day, mondayOf } from '../data/day';
import { dayEntries, type Member, standings } from '../data/friends/table';
import { latestInfo } from '../games/catalog';

function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) === 1;
  return `${place}${(!isTeen && ['', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

function placeAmong(rows: readonly { member: Member; place: number }[]): string | undefined {
  const own = rows.find(({ member }) => !member.friend);
  if (!own || rows.length < 2) return undefined;
  const isShared = rows.some((row) => row !== own && row.place === own.place);
  return `${isShared ? 'joint ' : ''}${ordinal(own.place)} of ${rows.length}`;
}

/**
 * `2nd of 3`, among those who have played that day's puzzle. It is the first try's place, and would
 * mislead beside a better result, so a player who has improved has none.
 */
export function placeOnDay(all: readonly Member[], game: string, day: Day): string | undefined {
  const record = dayResult(game, day);
  const hasImproved = record?.first && rank(latestInfo(game), record.best, record.first) < 0;
  return hasImproved ? undefined : placeAmong(dayEntries(all, game, day));
}

/** The player has a place once they have played in that week, and anyone has a point. */
export function placeInWeek(all: readonly Member[], day: Day): string | undefined {
  const rows = standings(all, mondayOf(day));
  const hasPlayed = all[0]?.person.weeks[mondayOf(day)] !== undefined;
  return hasPlayed && rows[0]?.total ? placeAmong(rows) : undefined;
}
