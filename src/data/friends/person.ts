// What is kept of one player in the friends' table, be it a friend or this device's own.
import * as v from 'valibot';
import type { Result } from '../../core/game';
import { weekdayOf } from '../../core/week';
import { DAILY_PUZZLES } from '../../games/catalog';
import { ageOf } from '../age';
import { type Day, mondayOf, shiftDay } from '../day';
import { longRecord } from '../long-record';
import { Count, isCount } from '../schemas';
import { cleanName } from './names';

/** The present week and the eight before it. */
const WEEKS_WITH_RUNS = 9;
const WEEKS_WITH_POINTS = 53;

/** A first try. Only the player's own have an id, by which two devices agree on the earlier one. */
export type Try = [points: number, score: number, par: number | null, token: string, id?: string];

/** For each day from Monday, one entry for each puzzle. In an old week a try is only its points. */
export type Week = readonly (Try | number | null)[];
type Weeks = Readonly<Record<Day, Week>>;

export const PUZZLES_PER_WEEK = 7 * DAILY_PUZZLES.length;

export const indexInWeek = (game: string, day: Day): number =>
  weekdayOf(day) * DAILY_PUZZLES.length + DAILY_PUZZLES.indexOf(game);

export const puzzleAt = (monday: Day, index: number): { game: string; day: Day } => ({
  game: DAILY_PUZZLES[index % DAILY_PUZZLES.length]!,
  day: shiftDay(monday, Math.floor(index / DAILY_PUZZLES.length)),
});

export interface Person {
  /** Random, and one for each of their devices that began on its own. */
  readonly ids: readonly string[];
  readonly name: string;
  /** How often they have set their name, so that an old link does not bring an old name back. */
  readonly nameCount: number;
  readonly weeks: Weeks;
}

export const NOBODY: Person = { ids: [], name: '', nameCount: 0, weeks: {} };

export const ID_LENGTH = 8;
export const isPersonId = (text: string): boolean => /^[0-9a-z]{8}$/.test(text);

const isPoints = (value: unknown): boolean => isCount(value) && (value as number) <= 3;

const isTry = (value: unknown): boolean =>
  Array.isArray(value) &&
  isPoints(value[0]) &&
  isCount(value[1]) &&
  (value[2] === null || isCount(value[2])) &&
  typeof value[3] === 'string' &&
  /^\d\d[0-9a-zY]+$/.test(value[3]) &&
  typeof (value[4] ?? '') === 'string';

const isWeek = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === PUZZLES_PER_WEEK &&
  value.every((one) => one === null || isPoints(one) || isTry(one));

export const PERSON_FIELDS = {
  ids: v.array(v.pipe(v.string(), v.check(isPersonId))),
  name: v.pipe(v.string(), v.transform(cleanName)),
  nameCount: Count,
  weeks: v.pipe(
    longRecord<Week>(/^\d{4}-\d\d-\d\d$/, isWeek),
    v.check((weeks) => Object.keys(weeks).every((day) => !Number.isNaN(Date.parse(day)))),
  ),
};

export const pointsOf = (entry: Week[number] | undefined): number | undefined =>
  Array.isArray(entry) ? entry[0] : (entry ?? undefined);

export const resultOfTry = ([, score, par]: Try): Result =>
  par === null ? { score } : { score, par };

export function tryOf({ weeks }: Person, game: string, day: Day): Try | undefined {
  const entry = weeks[mondayOf(day)]?.[indexInWeek(game, day)];
  return Array.isArray(entry) ? entry : undefined;
}

/** A try that is filed is never replaced, but for the player's own by an earlier one. */
function mergeWeek(ours: Week | undefined, theirs: Week): Week {
  return theirs.map((other, index) => {
    const own = ours?.[index] ?? null;
    const isEarlier =
      Array.isArray(own) && Array.isArray(other) && (other[4] ?? '~') < (own[4] ?? '');
    return own === null || isEarlier ? other : own;
  });
}

function mergeWeeks(ours: Weeks, theirs: Weeks): Weeks {
  const all = { ...ours };
  for (const [monday, week] of Object.entries(theirs)) all[monday] = mergeWeek(ours[monday], week);
  const kept = Object.entries(all)
    .sort(([a], [b]) => ageOf(Date.parse(a)) - ageOf(Date.parse(b)))
    .slice(0, WEEKS_WITH_POINTS)
    .map(([monday, week], nearness): [Day, Week] => [
      monday,
      nearness < WEEKS_WITH_RUNS ? week : week.map((entry) => pointsOf(entry) ?? null),
    ]);
  return Object.fromEntries(kept.sort(([a], [b]) => a.localeCompare(b)));
}

export function mergePeople(ours: Person, theirs: Person): Person {
  const order = theirs.nameCount - ours.nameCount || Number(theirs.name > ours.name);
  const { name, nameCount } = order > 0 ? theirs : ours;
  return {
    ids: [...new Set([...ours.ids, ...theirs.ids])].sort(),
    name,
    nameCount,
    weeks: mergeWeeks(ours.weeks, theirs.weeks),
  };
}

export const isSamePerson = (a: Person, b: Person): boolean =>
  a.ids.some((id) => b.ids.includes(id));

/** Joins those who share an id. */
export function mergeById<One extends Person>(
  all: readonly One[],
  merge: (a: One, b: One) => One,
): One[] {
  let people: One[] = [];
  for (const person of all) {
    const same = people.filter((other) => isSamePerson(other, person));
    people = [...people.filter((other) => !same.includes(other)), [...same, person].reduce(merge)];
  }
  return people;
}

/** How many first tries are filed. */
export const countTries = ({ weeks }: Person = NOBODY): number =>
  Object.values(weeks)
    .flat()
    .filter((entry) => entry !== null).length;
