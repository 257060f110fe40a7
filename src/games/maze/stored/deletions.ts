// What has been deleted on this device, so that no file brings it back. This is not exported: a slip
// on one device must not remove the last copy of a level from another.
import { type Collection, entry } from '../../../data/collection';
import { longRecord } from '../../../data/long-record';
import { isCount } from '../../../data/schemas';
import { info } from '../info';
import { MARK, type Mark } from './marks';

/** For each mark of a deleted level, the number of that deletion. Later ones have higher numbers. */
type Deletions = Readonly<Record<Mark, number>>;

const MARKS_KEPT = 500;

const deletions: Collection<Deletions> = {
  prefix: 'deleted-levels',
  schema: (path) => (path.join() === info.id ? longRecord<number>(MARK, isCount) : undefined),
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries({ ...ours, ...theirs })
        .sort(([, first], [, second]) => second - first)
        .slice(0, MARKS_KEPT),
    ),
};

const stored = entry(deletions, info.id);

export const deletedMarks = (): Mark[] => Object.keys(stored.read() ?? {});

export function noteDeletion(marks: readonly Mark[]): void {
  const number = Object.values(stored.read() ?? {}).reduce((a, b) => Math.max(a, b), 0) + 1;
  stored.merge(Object.fromEntries(marks.map((mark) => [mark, number])));
}
