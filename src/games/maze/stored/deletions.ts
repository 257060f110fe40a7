// What has been deleted, so that no older file brings it back.
import { portable } from '../../../data/backup/portable';
import { entry } from '../../../data/collection';
import { longRecord } from '../../../data/long-record';
import { isCount } from '../../../data/schemas';
import { info } from '../info';
import { MARK, type Mark } from './marks';

/** For each mark of a deleted level, the number of that deletion. Later ones have higher numbers. */
type Deletions = Readonly<Record<Mark, number>>;

const MARKS_KEPT = 500;

export const deletions = portable<Deletions>(
  {
    prefix: 'deleted-levels',
    schema: (path) => (path.join() === info.id ? longRecord<number>(MARK, isCount) : undefined),
    merge: (ours, theirs) =>
      Object.fromEntries(
        Object.keys({ ...ours, ...theirs })
          .map((mark) => [mark, Math.max(ours[mark] ?? 0, theirs[mark] ?? 0)] as const)
          .sort(([a, first], [b, second]) => second - first || a.localeCompare(b))
          .slice(0, MARKS_KEPT),
      ),
  },
  {
    noun: () => 'level deletion',
    gained: (now, before = {}) =>
      new Set(Object.keys(now).flatMap((mark) => (mark in before ? [] : now[mark]))).size,
  },
);

const stored = entry(deletions, info.id);

export const deletedMarks = (): Mark[] => Object.keys(stored.read() ?? {});

export function noteDeletion(marks: readonly Mark[]): void {
  const number = Object.values(stored.read() ?? {}).reduce((a, b) => Math.max(a, b), 0) + 1;
  stored.merge(Object.fromEntries(marks.map((mark) => [mark, number])));
}
