// What the player has tried and seen of one course, and how that is stored and merged.
import { better, type GameInfo, type Result } from '../core/game';
import { isCount } from './schemas';

export interface CourseRecord {
  /**
   * The id of the first try. It belongs to no run if the route was seen before any try, and is
   * empty if the try was made before ids were kept.
   */
  readonly firstId: string;
  /** The first try's result. It is null unless that try was ranked at its end. */
  readonly first: Result | null;
  readonly best: Result;
  /** Whether the course was played as a daily on its own date, and so counts for the streak. */
  readonly onTheDay: boolean;
  /** Whether the player has been shown a route through it. Tries after that are assisted. */
  readonly isRouteSeen: boolean;
}

type PackedResult = number | [score: number, par: number];

/** A record without its field names, which would be most of the bytes. */
export type PackedRecord = [
  best: PackedResult,
  onTheDay: boolean,
  firstId: string,
  first: PackedResult | null,
  isRouteSeen?: true,
];

const isPackedResult = (value: unknown): boolean =>
  isCount(value) || (Array.isArray(value) && isCount(value[0]) && isCount(value[1]));

export const isPackedRecord = (value: unknown): boolean =>
  Array.isArray(value) &&
  isPackedResult(value[0]) &&
  typeof value[1] === 'boolean' &&
  typeof value[2] === 'string' &&
  (value[3] === null || isPackedResult(value[3]));

const packResult = ({ score, par }: Result): PackedResult =>
  par === undefined ? score : [score, par];

export const unpackResult = (packed: PackedResult): Result =>
  typeof packed === 'number' ? { score: packed } : { score: packed[0], par: packed[1] };

export function pack({ best, onTheDay, firstId, first, isRouteSeen }: CourseRecord): PackedRecord {
  const tried = [packResult(best), onTheDay, firstId, first && packResult(first)] as const;
  return isRouteSeen ? [...tried, true] : [...tried];
}

export const unpack = ([best, onTheDay, firstId, first, seen]: PackedRecord): CourseRecord => ({
  best: unpackResult(best),
  onTheDay,
  firstId,
  first: first === null ? null : unpackResult(first),
  isRouteSeen: seen === true,
});

/** Ids sort by age. An empty id says nothing of its try, so it never displaces one that is known. */
function withEarlierTry(a: CourseRecord, b: CourseRecord): CourseRecord {
  if (a.firstId === b.firstId) return a.first ? a : b;
  if (!a.firstId || !b.firstId) return a.firstId ? a : b;
  return a.firstId < b.firstId ? a : b;
}

export const mergeRecords = (game: GameInfo, a: CourseRecord, b: CourseRecord): CourseRecord => ({
  ...withEarlierTry(a, b),
  best: better(game, a.best, b.best),
  onTheDay: a.onTheDay || b.onTheDay,
  isRouteSeen: a.isRouteSeen || b.isRouteSeen,
});
