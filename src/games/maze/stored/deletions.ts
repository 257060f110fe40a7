// What has been deleted on this device, so that no file brings it back. This is not exported: a slip
// on one device must not remove the last copy of a level from another.
import { type Collection, entry } from '../../../data/collection';
import { isCount, longRecord } from '../../../data/schemas';
import { info } from '../info';
import { REVISION, type Revision } from './revisions';

/** For each revision of a deleted level, the number of that deletion. Later ones have higher numbers. */
type Deletions = Readonly<Record<Revision, number>>;

const REVISIONS_KEPT = 500;

const DeletionsSchema = longRecord<number>((key) => REVISION.test(key), isCount);

const deletions: Collection<Deletions> = {
  prefix: 'deleted-levels',
  schema: (path) => (path.join() === info.id ? DeletionsSchema : undefined),
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries({ ...ours, ...theirs })
        .sort(([, first], [, second]) => second - first)
        .slice(0, REVISIONS_KEPT),
    ),
};

const stored = entry(deletions, info.id);

export const deletedRevisions = (): Revision[] => Object.keys(stored.read() ?? {});

export function noteDeletion(revisions: readonly Revision[]): void {
  const number = Object.values(stored.read() ?? {}).reduce((a, b) => Math.max(a, b), 0) + 1;
  stored.merge(Object.fromEntries(revisions.map((revision) => [revision, number])));
}
