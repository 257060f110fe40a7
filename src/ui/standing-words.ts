// Where the player stands among friends, for the menu and the day's card.
import { type Day, mondayOf } from '../data/day';
import { dayEntries, type Member, standings } from '../data/friends/table';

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

/** `2nd of 3`, among those who have played that day's puzzle. */
export const placeOnDay = (all: readonly Member[], game: string, day: Day): string | undefined =>
  placeAmong(dayEntries(all, game, day));

/** A week in which nobody has a point yet has no places. */
export function placeInWeek(all: readonly Member[], day: Day): string | undefined {
  const rows = standings(all, mondayOf(day));
  return rows[0]?.total ? placeAmong(rows) : undefined;
}
