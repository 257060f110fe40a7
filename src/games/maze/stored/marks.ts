// Marks tell which state of a level came from which, without the help of any clock.
import * as v from 'valibot';
import { newRunId } from '../../../data/run-ids';

/**
 * Names one change to a level, as `sitting-count`. A sitting is a row of changes that one page makes
 * to one level, so that a mark comes after all those of its sitting with a lower count.
 */
export type Mark = string;

export const MARK = /^[0-9a-z]{1,20}-\d{1,9}$/;
export const Marks = v.array(v.pipe(v.string(), v.regex(MARK)));

/** A file from more sittings ago than this is taken for another level, and kept beside this one. */
const SITTINGS_KEPT = 32;

const sittingOf = (mark: Mark): string => mark.split('-')[0]!;
const countOf = (mark: Mark): number => Number(mark.split('-')[1]);

export const firstMark = (sitting = newRunId()): Mark => `${sitting}-1`;
export const markAfter = (mark: Mark): Mark => `${sittingOf(mark)}-${countOf(mark) + 1}`;

function highestCounts(marks: readonly Mark[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const mark of marks)
    counts.set(sittingOf(mark), Math.max(countOf(mark), counts.get(sittingOf(mark)) ?? 0));
  return counts;
}

/** The test of whether a mark is one of these, or came before one of them in its sitting. */
export function coveredBy(marks: readonly Mark[]): (mark: Mark) => boolean {
  const counts = highestCounts(marks);
  return (mark) => countOf(mark) <= (counts.get(sittingOf(mark)) ?? 0);
}

/** The last mark of each sitting, for the sittings that come first in the list. */
export const shortened = (marks: readonly Mark[]): Mark[] =>
  [...highestCounts(marks)].slice(0, SITTINGS_KEPT).map((parts) => parts.join('-'));
