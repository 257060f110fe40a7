// Which levels remain when those of two devices meet. Neither ids nor clocks decide that.
import { boardTextOf } from '../rules/text';
import { coveredBy, type Revision, shortened } from './revisions';

export interface StoredLevel {
  /** The level's text as it was typed, faults and all. */
  readonly text: string;
  /** When the level was last edited, in milliseconds since 1970, or 0 if it was kept from a friend. */
  readonly changed: number;
  /** When a friend's level was kept. Like `changed`, this only puts the list in order. */
  readonly kept?: number;
  /** The revision that gave the level this text, or several if devices came to the same text. */
  readonly marks: readonly Revision[];
  /** The changes that this text has replaced, the latest first. */
  readonly past: readonly Revision[];
}

type LevelsById = ReadonlyMap<string, StoredLevel>;

/** A level that remains, and the ids of all that have gone into it. */
interface Remaining {
  readonly level: StoredLevel;
  readonly ids: readonly string[];
}

/** Our level, with what is worth keeping of its twin. */
export function absorb(ours: StoredLevel, theirs: StoredLevel): StoredLevel {
  if (ours.text !== theirs.text) return ours;
  return {
    ...ours,
    changed: Math.max(ours.changed, theirs.changed),
    marks: [...new Set([...ours.marks, ...theirs.marks])],
    past: shortened([...ours.past, ...theirs.past]),
  };
}

const isFromFriend = ({ changed }: StoredLevel): boolean => changed === 0;

/** A friend's level that was renamed also replaces the same board as another device has kept it. */
function withRenamedReplacing(
  levels: LevelsById,
  isOutdated: (revision: Revision) => boolean,
): LevelsById {
  const fromFriends = [...levels]
    .filter(([, level]) => isFromFriend(level) && !level.marks.every(isOutdated))
    .map(([id, level]) => ({ id, level, board: boardTextOf(level.text) }));
  const untouched = fromFriends.filter(({ level }) => level.past.length === 0);
  const result = new Map(levels);
  for (const { id, level, board } of fromFriends.filter((one) => one.level.past.length > 0)) {
    const replaced = untouched.flatMap((other) => (other.board === board ? other.level.marks : []));
    result.set(id, { ...level, past: shortened([...level.past, ...replaced]) });
  }
  return result;
}

const outdatedIn = (
  levels: LevelsById,
  deleted: readonly Revision[],
): ((revision: Revision) => boolean) =>
  coveredBy([...deleted, ...[...levels.values()].flatMap(({ past }) => past)]);

/**
 * A level remains unless each of its revisions has been replaced or deleted, and those with the same text
 * become one.
 */
export function remaining(all: LevelsById, deleted: readonly Revision[]): Remaining[] {
  const levels = withRenamedReplacing(all, outdatedIn(all, deleted));
  const isOutdated = outdatedIn(levels, deleted);
  const outdated = [...levels].filter(([, { marks }]) => marks.every(isOutdated));
  const byText = new Map<string, Remaining>();
  for (const [id, level] of levels) {
    const marks = level.marks.filter((revision) => !isOutdated(revision));
    if (marks.length === 0) continue;
    const twin = byText.get(level.text);
    const current = { ...level, marks };
    byText.set(level.text, {
      level: twin ? absorb(twin.level, current) : current,
      ids: [...(twin?.ids ?? []), id],
    });
  }
  return [...byText.values()].map(({ level, ids }) => {
    const isReplaced = coveredBy(level.past);
    const earlier = outdated.filter(([, { marks }]) => marks.some(isReplaced));
    return {
      level: earlier.reduce((now, [, old]) => absorb(now, { ...old, marks: [] }), level),
      ids: [...ids, ...earlier.map(([id]) => id)],
    };
  });
}
