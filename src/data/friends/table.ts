// The standings. Nothing of a day that has not yet come here is shown.
import { compareDayResults, compareTimes, type DayResult } from '../../core/day-result';
import type { Run, Setup } from '../../core/run';
import { latestInfo } from '../../games/catalog';
import { isSameCourse } from '../courses';
import { type Day, daysOfWeek, mondayOf, today } from '../day';
import { everyoneAdded, type Friend, isFriend } from './friends';
import { type Label, labeller } from './names';
import { isSamePerson, type Person } from './person';
import { ownWeek, resultIn, resultsOn, runOfResult, type Week } from './weeks';

export interface Member extends Label {
  /** It is absent for the player. */
  readonly friend?: Friend;
  /** Tells their routes apart. The player has 0. */
  readonly colour: number;
}

export const PLAYER: Member = { name: 'You', givenName: 'You', colour: 0 };

const COLOURS = 5;

/** The player and their friends. It is empty for a player who has none. */
export function members(): Member[] {
  const label = labeller([PLAYER.name]);
  // Those who were removed keep their turn, so that nobody's colour changes.
  const others = everyoneAdded().flatMap((friend, at) =>
    isFriend(friend)
      ? { friend, ...label(friend.alias || friend.name), colour: (at % COLOURS) + 1 }
      : [],
  );
  return others.length > 0 ? [PLAYER, ...others] : [];
}

export const memberWho = (person: Pick<Person, 'ids'>): Member | undefined =>
  members().find(({ friend }) => friend && isSamePerson(friend, person));

const weekOfMember = ({ friend }: Member, monday: Day): Week | undefined =>
  friend ? friend.weeks[monday] : ownWeek(monday);

export const resultOfMember = (member: Member, game: string, day: Day): DayResult | undefined =>
  day <= today() ? resultIn(weekOfMember(member, mondayOf(day)), game, day) : undefined;

/** Places are counted from 1, and rows that compare alike share one. */
const inOrder = <Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] =>
  rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }))
    .sort((a, b) => a.place - b.place);

export interface Standing {
  readonly member: Member;
  /** For each day from Monday, its points, unless nothing was played. */
  readonly days: readonly (number | undefined)[];
  readonly total: number;
  /** The time of all results that gave points. It is unknown if one of those has none. */
  readonly seconds: number | undefined;
  readonly place: number;
}

export const pointsOf = (results: readonly DayResult[]): number =>
  results.reduce((sum, { points }) => sum + points, 0);

function timeOf(results: readonly DayResult[]): number | undefined {
  const times = results.filter(({ points }) => points > 0).map(({ seconds }) => seconds);
  return times.includes(undefined) ? undefined : times.reduce<number>((sum, one) => sum + one!, 0);
}

/** The leader comes first. */
export function standings(all: readonly Member[], monday: Day): Standing[] {
  const [days, lastDay] = [daysOfWeek(monday), today()];
  const rows = all.map((member) => {
    const week = weekOfMember(member, monday);
    const byDay = days.map((day, weekday) => (day <= lastDay ? resultsOn(week, weekday) : []));
    const results = byDay.flat();
    return {
      member,
      days: byDay.map((ofDay) => (ofDay.length > 0 ? pointsOf(ofDay) : undefined)),
      total: pointsOf(results),
      seconds: timeOf(results),
    };
  });
  return inOrder(rows, (a, b) => b.total - a.total || compareTimes(a.seconds, b.seconds));
}

export const winnersOf = (rows: readonly Standing[]): Standing[] =>
  rows.filter(({ place, total }) => place === 1 && total > 0);

/** How many of these weeks each has won, the most first. A week that no friend played in is no win. */
export function weeksWon(
  all: readonly Member[],
  mondays: readonly Day[],
): { member: Member; weeks: number }[] {
  const winners = mondays
    .filter((monday) => all.some(({ friend }) => friend?.weeks[monday]))
    .flatMap((monday) => winnersOf(standings(all, monday)));
  return all
    .map((member) => ({ member, weeks: winners.filter((row) => row.member === member).length }))
    .sort((a, b) => b.weeks - a.weeks);
}

interface DayEntry {
  readonly member: Member;
  readonly result: DayResult;
  readonly place: number;
}

/** The results in one day's puzzle, the best first. */
export function dayEntries(all: readonly Member[], game: string, day: Day): DayEntry[] {
  const rows = all.flatMap((member) => {
    const result = resultOfMember(member, game, day);
    return result ? { member, result } : [];
  });
  return inOrder(rows, (a, b) => compareDayResults(latestInfo(game), a.result, b.result));
}

/** The friends' runs on a day's course, the best first. Whether they may be shown is the judge's to say. */
export const friendsRuns = (setup: Setup, day: Day): (DayEntry & { run: Run })[] =>
  dayEntries(members().slice(1), setup.game, day).flatMap((row) => {
    const run = runOfResult(row.result, setup.game, day);
    return run && isSameCourse(run, setup) ? { ...row, run } : [];
  });
