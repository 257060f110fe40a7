// The results of daily games. A month of one game is one entry, so that years of them open quickly.
import * as v from 'valibot';
import { better, NO_RESULT, type Result, type GameInfo } from '../core/game';
import { listingOf } from '../games/list';
import { latestInfo } from '../games/listing';
import { entries, entry, type Collection } from './collection';
import { type Day, isDay, numberOf } from './day';
import { longRecord } from './long-record';
import { Count, isGamePath } from './schemas';
import { transaction } from './store';

export interface DayResult {
  readonly best: Result;
  /** Whether it was played on its own date, and so counts for the streak. */
  readonly onTheDay: boolean;
  /** The id of the first try. Ids sort by age, and an empty one is from before they were kept. */
  readonly firstId: string;
  /** Null unless the first try was played to its end. */
  readonly first: Result | null;
}

/** Without names, which would be most of the bytes. */
type PackedResult = number | [score: number, par: number];
type Packed = [best: PackedResult, onTheDay: boolean, firstId: string, first: PackedResult | null];
type Month = Readonly<Record<string, Packed>>;

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isResult = (value: unknown): boolean =>
  isCount(value) || (Array.isArray(value) && isCount(value[0]) && isCount(value[1]));

const MonthSchema = longRecord<Packed>(
  /^(0[1-9]|[12]\d|3[01])$/,
  (day) =>
    Array.isArray(day) &&
    isResult(day[0]) &&
    typeof day[1] === 'boolean' &&
    typeof day[2] === 'string' &&
    (day[3] === null || isResult(day[3])),
);

const packResult = ({ score, par }: Result): PackedResult =>
  par === undefined ? score : [score, par];

const unpackResult = (packed: PackedResult): Result =>
  typeof packed === 'number' ? { score: packed } : { score: packed[0], par: packed[1] };

const pack = ({ best, onTheDay, firstId, first }: DayResult): Packed => [
  packResult(best),
  onTheDay,
  firstId,
  first && packResult(first),
];

const unpack = ([best, onTheDay, firstId, first]: Packed): DayResult => ({
  best: unpackResult(best),
  onTheDay,
  firstId,
  first: first === null ? null : unpackResult(first),
});

function mergeDay(game: GameInfo, a: DayResult, b: DayResult): DayResult {
  const isOursFirst = a.firstId === b.firstId ? a.first !== null : a.firstId < b.firstId;
  return {
    ...(isOursFirst ? a : b),
    best: better(game, a.best, b.best),
    onTheDay: a.onTheDay || b.onTheDay,
  };
}

export const months: Collection<Month> = {
  prefix: 'days',
  schema: (path) => (isGamePath(path, 1) && isDay(`${path[1]}-01`) ? MonthSchema : undefined),
  merge(ours, theirs, [id]) {
    const [game, merged] = [latestInfo(listingOf(id!)!), { ...ours }];
    for (const [date, day] of Object.entries(theirs))
      merged[date] = pack(mergeDay(game, unpack(ours[date] ?? day), unpack(day)));
    return merged;
  },
};

export function dayResult(game: string, day: Day): DayResult | undefined {
  const packed = entry(months, game, day.slice(0, 7)).read()?.[day.slice(8)];
  return packed && unpack(packed);
}

export const addDayResult = (game: string, day: Day, result: DayResult): boolean =>
  entry(months, game, day.slice(0, 7)).merge({ [day.slice(8)]: pack(result) });

/** All of a game's daily results, in brief. */
interface Summary {
  best: Result;
  /** The days that were played on their own date, counted from 1970. */
  readonly onTheDay: number[];
  /** How many have a score from before first tries were kept. */
  earlier: number;
}

/** A month that has not changed is read as the same object, and so is summed up once. */
const summaries = new WeakMap<Month, Summary>();

function summaryOfMonth(game: GameInfo, name: string, month: Month): Summary {
  const summary: Summary = { best: NO_RESULT, onTheDay: [], earlier: 0 };
  const eve = numberOf(`${name}-01`) - 1;
  for (const date in month) {
    const [packed, onTheDay, firstId] = month[date]!;
    const best = unpackResult(packed);
    summary.best = better(game, summary.best, best);
    if (onTheDay) summary.onTheDay.push(eve + Number(date));
    if (best.score > 0 && !firstId) summary.earlier++;
  }
  summaries.set(month, summary);
  return summary;
}

export function summaryOfDays(game: GameInfo): Summary {
  const all = entries(months, game.id).map(
    ({ path, data }) => summaries.get(data) ?? summaryOfMonth(game, path[1]!, data),
  );
  return {
    best: all.reduce((best, month) => better(game, best, month.best), NO_RESULT),
    onTheDay: all.flatMap(({ onTheDay }) => onTheDay),
    earlier: all.reduce((sum, { earlier }) => sum + earlier, 0),
  };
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
  transaction(() => {
    for (const { path, data } of found) {
      const [game = '', day = ''] = path;
      if (
        addDayResult(game, day, { ...data, best: { score: data.best }, firstId: '', first: null })
      )
        entry(singleDays, ...path).remove();
    }
  });
}
