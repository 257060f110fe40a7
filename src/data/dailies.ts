// The results of daily games. A month of one game is one entry, so that years of them open quickly.
import * as v from 'valibot';
import { entries, entry, type Collection } from './collection';
import { type Day, isDay, numberOf } from './day';
import { longRecord } from './long-record';
import { Count, isGamePath } from './schemas';
import { together } from './store';

export interface DayResult {
  readonly best: number;
  /** Whether it was played on its own date, and so counts for the streak. */
  readonly onTheDay: boolean;
  /** The id of the first try. Ids sort by age, and an empty one is from before they were kept. */
  readonly firstId: string;
  /** Null unless the first try was played to its end. */
  readonly firstScore: number | null;
}

/** Without names, which would be most of the bytes. */
type Packed = [best: number, onTheDay: boolean, firstId: string, firstScore: number | null];
type Month = Readonly<Record<string, Packed>>;

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

const MonthSchema = longRecord<Packed>(
  /^(0[1-9]|[12]\d|3[01])$/,
  (day) =>
    Array.isArray(day) &&
    isCount(day[0]) &&
    typeof day[1] === 'boolean' &&
    typeof day[2] === 'string' &&
    (day[3] === null || isCount(day[3])),
);

const unpack = ([best, onTheDay, firstId, firstScore]: Packed): DayResult => ({
  best,
  onTheDay,
  firstId,
  firstScore,
});

function mergeDay(ours: Packed, theirs: Packed): Packed {
  const [a, b] = [unpack(ours), unpack(theirs)];
  const isOursFirst = a.firstId === b.firstId ? a.firstScore !== null : a.firstId < b.firstId;
  const { firstId, firstScore } = isOursFirst ? a : b;
  return [Math.max(a.best, b.best), a.onTheDay || b.onTheDay, firstId, firstScore];
}

export const months: Collection<Month> = {
  prefix: 'days',
  schema: (path) => (isGamePath(path, 1) && isDay(`${path[1]}-01`) ? MonthSchema : undefined),
  merge(ours, theirs) {
    const merged = { ...ours };
    for (const [date, day] of Object.entries(theirs))
      merged[date] = mergeDay(ours[date] ?? day, day);
    return merged;
  },
};

export function dayResult(game: string, day: Day): DayResult | undefined {
  const packed = entry(months, game, day.slice(0, 7)).read()?.[day.slice(8)];
  return packed && unpack(packed);
}

export const addDayResult = (game: string, day: Day, result: DayResult): boolean =>
  entry(months, game, day.slice(0, 7)).merge({
    [day.slice(8)]: [result.best, result.onTheDay, result.firstId, result.firstScore],
  });

/** All of a game's daily results, in brief. */
interface Summary {
  best: number;
  /** The days that were played on their own date, counted from 1970. */
  readonly onTheDay: number[];
  /** How many have a score from before first tries were kept. */
  earlier: number;
}

export function summaryOfDays(game: string): Summary {
  const summary: Summary = { best: 0, onTheDay: [], earlier: 0 };
  for (const { path, data } of entries(months, game)) {
    const eve = numberOf(`${path[1]}-01`) - 1;
    for (const date in data) {
      const { best, onTheDay, firstId } = unpack(data[date]!);
      summary.best = Math.max(summary.best, best);
      if (onTheDay) summary.onTheDay.push(eve + Number(date));
      if (best > 0 && !firstId) summary.earlier++;
    }
  }
  return summary;
}

const SingleDay = v.object({ best: Count, onTheDay: v.boolean() });

/** Earlier releases kept an entry for each day. */
export const singleDays: Collection<v.InferOutput<typeof SingleDay>> = {
  prefix: 'daily',
  schema: (path) => (isGamePath(path, 1) && isDay(path[1]!) ? SingleDay : undefined),
  merge: (ours, theirs) => ({
    best: Math.max(ours.best, theirs.best),
    onTheDay: ours.onTheDay || theirs.onTheDay,
  }),
};

/** Moves them into their months. Every screen that reads daily results does this first. */
export function gatherSingleDays(): void {
  const found = entries(singleDays);
  if (found.length === 0) return;
  together(() => {
    for (const { path, data } of found) {
      const [game = '', day = ''] = path;
      if (addDayResult(game, day, { ...data, firstId: '', firstScore: null }))
        entry(singleDays, ...path).remove();
    }
  });
}
