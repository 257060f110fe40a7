// Where the player stands among friends, for the menu, a receipt and a friend's link.
import { type Day, mondayOf } from '../data/day';
import { dayEntries, type Member, standings } from '../data/friends/table';

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

const ordinal = (place: number): string =>
  place + (ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th');

function placeAmong(rows: readonly { member: Member; place: number }[]): string | undefined {
  const own = rows.find(({ member }) => !member.friend);
  if (!own || rows.length < 2) return undefined;
  const isShared = rows.some((row) => row !== own && row.place === own.place);
  return `${isShared ? 'joint ' : ''}${ordinal(own.place)} of ${rows.length}`;
}

/** `2nd of 3`, among those who have a result in that day's puzzle. */
export const placeOnDay = (all: readonly Member[], game: string, day: Day): string | undefined =>
  placeAmong(dayEntries(all, game, day));

/** The player has a place once they have played in that week, and anyone has a point. */
export function placeInWeek(all: readonly Member[], day: Day): string | undefined {
  const rows = standings(all, mondayOf(day));
  const hasPlayed = rows.some(
    ({ member, days }) => !member.friend && days.some((one) => one !== undefined),
  );
  return hasPlayed && rows[0]?.total ? placeAmong(rows) : undefined;
}
