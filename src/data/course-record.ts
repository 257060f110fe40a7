// What the player has tried and seen of one course, and how that is stored and merged.
import { better, type GameInfo, type Result } from '../core/game';
import { isCount } from './schemas';

export interface CourseRecord {
  /**
   * The id of the first try. It belongs to no run if no run can claim that, and is empty
   * if the try was made before ids were kept.
   */
  readonly firstId: string;
  /** The first try's result. It is null unless that try was ranked at its end. */
  readonly first: Result | null;
  readonly best: Result;
  /** Whether a run without help has ended, which tells a best of 0 from none at all. */
  readonly hasResult: boolean;
  readonly hasEndedWithHelp: boolean;
  /** Whether Platinum was earned in a way that the best result does not show, as by driving a maze. */
  readonly hasPlatinum: boolean;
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
  /** `s` if the route was seen, `h` for an end with help, `p` for `hasPlatinum`, and `r` for a result that nothing else shows. */
  notes?: string,
];

const isPackedResult = (value: unknown): boolean =>
  isCount(value) || (Array.isArray(value) && isCount(value[0]) && isCount(value[1]));

export const isPackedRecord = (value: unknown): boolean =>
  Array.isArray(value) &&
  isPackedResult(value[0]) &&
  typeof value[1] === 'boolean' &&
  typeof value[2] === 'string' &&
  (value[3] === null || isPackedResult(value[3])) &&
  typeof (value[4] ?? '') === 'string';

const packResult = ({ score, par }: Result): PackedResult =>
  par === undefined ? score : [score, par];

export const unpackResult = (packed: PackedResult): Result =>
  typeof packed === 'number' ? { score: packed } : { score: packed[0], par: packed[1] };

export function pack(record: CourseRecord): PackedRecord {
  const { best, onTheDay, firstId, first, isRouteSeen, hasEndedWithHelp, hasResult } = record;
  const isResultHidden = hasResult && best.score === 0 && !first;
  const notes = [
    isRouteSeen && 's',
    hasEndedWithHelp && 'h',
    record.hasPlatinum && 'p',
    isResultHidden && 'r',
  ]
    .filter(Boolean)
    .join('');
  const tried = [packResult(best), onTheDay, firstId, first && packResult(first)] as const;
  return notes ? [...tried, notes] : [...tried];
}

export function unpack([
  packedBest,
  onTheDay,
  firstId,
  first,
  notes = '',
]: PackedRecord): CourseRecord {
  const best = unpackResult(packedBest);
  return {
    best,
    onTheDay,
    firstId,
    first: first === null ? null : unpackResult(first),
    hasResult: best.score > 0 || first !== null || notes.includes('r'),
    hasEndedWithHelp: notes.includes('h'),
    hasPlatinum: notes.includes('p'),
    isRouteSeen: notes.includes('s'),
  };
}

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
  hasResult: a.hasResult || b.hasResult,
  hasEndedWithHelp: a.hasEndedWithHelp || b.hasEndedWithHelp,
  hasPlatinum: a.hasPlatinum || b.hasPlatinum,
  isRouteSeen: a.isRouteSeen || b.isRouteSeen,
});
