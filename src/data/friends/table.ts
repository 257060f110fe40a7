// The standings, from what is filed. Nothing of a day that has not yet come here is shown.
import { BadInput } from '../../core/bad-input';
import { rank } from '../../core/game';
import { type Run, sameSetup, type Setup } from '../../core/run';
import { DAILY_PUZZLES, latestInfo } from '../../games/catalog';
import { courseRecord } from '../courses';
import { dayOfSetup } from '../daily-setups';
import { type Day, mondayOf, numberOf, today } from '../day';
import { type Friend, friends } from './friends';
import { me } from './me';
import { type Person, pointsOf, resultOfTry, type Try, tryOf } from './person';
import { runOfToken } from './tokens';

export interface Member {
  readonly person: Person;
  /** It is absent for the player. */
  readonly friend?: Friend;
  /** No two members have the same. */
  readonly name: string;
  /** Tells their routes apart. The player has 0. */
  readonly colour: number;
}

const COLOURS = 5;

/** The player and their friends. It is empty for a player who has none. */
export function members(): Member[] {
  const taken = new Set(['You']);
  const others = friends().map((friend, at): Member => {
    const wanted = friend.alias || friend.name || 'A friend';
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    taken.add(name);
    return { person: friend, friend, name, colour: (at % COLOURS) + 1 };
  });
  return others.length > 0 ? [{ person: me(), name: 'You', colour: 0 }, ...others] : [];
}

export interface Standing {
  readonly member: Member;
  /** For each day from Monday, its points, unless nothing was played. */
  readonly days: readonly (number | undefined)[];
  readonly total: number;
  /** Counted from 1. Equal totals share a place. */
  readonly place: number;
}

function pointsByDay({ weeks }: Person, monday: Day, daysBegun: number): (number | undefined)[] {
  const count = DAILY_PUZZLES.length;
  return Array.from({ length: 7 }, (_, weekday) => {
    const entries =
      weekday < daysBegun ? weeks[monday]?.slice(weekday * count, (weekday + 1) * count) : [];
    const points = entries?.flatMap((entry) => pointsOf(entry) ?? []) ?? [];
    return points.length > 0 ? points.reduce((sum, one) => sum + one) : undefined;
  });
}

/** The leader comes first. */
export function standings(all: readonly Member[], monday: Day): Standing[] {
  const daysBegun = numberOf(today()) - numberOf(monday) + 1;
  const rows = all.map((member) => {
    const days = pointsByDay(member.person, monday, daysBegun);
    return { member, days, total: days.reduce<number>((sum, one) => sum + (one ?? 0), 0) };
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ total }) => total > row.total).length }))
    .sort((a, b) => a.place - b.place);
}

/** The weeks before this one in which anyone has played, the latest first. */
export const earlierWeeks = (all: readonly Member[]): Day[] =>
  [...new Set(all.flatMap(({ person }) => Object.keys(person.weeks)))]
    .filter((monday) => monday < mondayOf(today()))
    .sort()
    .reverse();

interface DayEntry {
  readonly member: Member;
  readonly first: Try;
  readonly place: number;
}

/** The first tries at one day's puzzle, the best first. */
export function dayEntries(all: readonly Member[], game: string, day: Day): DayEntry[] {
  const rows = all.flatMap((member) => {
    const first = day <= today() ? tryOf(member.person, game, day) : undefined;
    return first ? { member, first } : [];
  });
  const isBetter = (a: Try, b: Try): boolean =>
    (b[0] - a[0] || rank(latestInfo(game), resultOfTry(a), resultOfTry(b))) < 0;
  return rows
    .map((row) => ({
      ...row,
      place: 1 + rows.filter(({ first }) => isBetter(first, row.first)).length,
    }))
    .sort((a, b) => a.place - b.place);
}

export function isFirstTryOver(setup: Setup): boolean {
  const record = courseRecord(setup);
  return Boolean(record?.hasResult || record?.hasEndedWithHelp);
}

/** The friends' first tries on a course, the best first. There are none until the player's own is over. */
export function friendsRoutes(setup: Setup): { member: Member; run: Run; first: Try }[] {
  const day = dayOfSetup(setup);
  if (!day || !isFirstTryOver(setup)) return [];
  return dayEntries(members().slice(1), setup.game, day).flatMap(({ member, first }) => {
    try {
      const run = runOfToken(first[3], setup.game, day);
      return sameSetup(run, setup) ? { member, run, first } : [];
    } catch (error) {
      // A file can bring a token that is damaged, or from a later release. Its points still count.
      if (error instanceof BadInput) return [];
      throw error;
    }
  });
}
