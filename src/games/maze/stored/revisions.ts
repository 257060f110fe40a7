// Revisions tell which state of a level came from which, without the help of any clock.
import * as v from 'valibot';
import { newId } from '../../../data/order';

/**
 * Names one change to a level, as `series-count`. A series is a row of changes that one page makes
 * to one level, so that a revision comes after all those of its series with a lower count.
 */
export type Revision = string;

export const REVISION = /^[0-9a-z]{1,20}-\d{1,9}$/;
export const Revisions = v.array(v.pipe(v.string(), v.regex(REVISION)));

/** A file from more series ago than this is taken for another level, and kept beside this one. */
const SERIES_KEPT = 32;

const seriesOf = (revision: Revision): string => revision.split('-')[0]!;
const countOf = (revision: Revision): number => Number(revision.split('-')[1]);

export const firstRevision = (series = newId()): Revision => `${series}-1`;
export const revisionAfter = (revision: Revision): Revision =>
  `${seriesOf(revision)}-${countOf(revision) + 1}`;

function highestCounts(revisions: readonly Revision[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const revision of revisions)
    counts.set(
      seriesOf(revision),
      Math.max(countOf(revision), counts.get(seriesOf(revision)) ?? 0),
    );
  return counts;
}

/** The test of whether a revision is one of these, or came before one of them in its series. */
export function coveredBy(revisions: readonly Revision[]): (revision: Revision) => boolean {
  const counts = highestCounts(revisions);
  return (revision) => countOf(revision) <= (counts.get(seriesOf(revision)) ?? 0);
}

/** The last revision of each series, for the series that come first in the list. */
export const shortened = (revisions: readonly Revision[]): Revision[] =>
  [...highestCounts(revisions)].slice(0, SERIES_KEPT).map((parts) => parts.join('-'));
