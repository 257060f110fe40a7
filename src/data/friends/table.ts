// The standings. Nothing of a day that has not yet come here is shown.
import { BadInput } from '../../core/bad-input';
import { compareDayResults, compareTimes, type DayResult } from '../../core/day-result';
import type { Run, Setup } from '../../core/run';
import { latestInfo } from '../../games/catalog';
import { isSameCourse } from '../courses';
import { type Day, daysOfWeek, mondayOf, seedOf, today } from '../day';
import { runOfText } from '../kept-runs';
import { type Friend, friends } from './friends';
import { ownWeek, resultIn, resultsOn, type Week } from './weeks';

export interface Member {
  /** It is absent for the player. */
  readonly friend?: Friend;
  /** No two members have the same. */
  readonly name: string;
  /** Tells their routes apart. The player has 0. */
  readonly colour: number;
}

export const PLAYER: Member = { name: 'You', colour: 0 };

const COLOURS = 5;

/** The player and their friends. It is empty for a player who has none. */
export function members(): Member[] {
  const taken = new Set([PLAYER.name]);
  const others = friends().map((friend, at): Member => {
    const wanted = friend.alias || friend.name || 'A friend';
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    taken.add(name);
    return { friend, name, colour: (at % COLOURS) + 1 };
  });
  return others.length > 0 ? [PLAYER, ...others] : [];
}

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

const pointsOf = (results: readonly DayResult[]): number =>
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
    if (row.result.run === undefined) return [];
    try {
      const run = runOfText(row.result.run, { game: setup.game, seed: seedOf(day) });
      return isSameCourse(run, setup) ? { ...row, run } : [];
    } catch (error) {
      // A file can bring a run that is damaged. Its points still count.
      if (error instanceof BadInput) return [];
      throw error;
    }
  });
