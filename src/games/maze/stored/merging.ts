// Which levels remain when those of two devices meet. Neither ids nor clocks decide that.
import { rank } from '../../../core/game';
import { medalFor } from '../../../core/medals';
import type { ScoredRun } from '../../../data/scored-run';
import { infoOf } from '../../catalog';
import { boardTextOf } from '../rules/text';
import { coveredBy, type Mark, shortened } from './marks';

export interface StoredLevel {
  /** The level's text as it was typed, faults and all. */
  readonly text: string;
  /** When the level was last edited, in milliseconds since 1970, or 0 if it was kept from a friend. */
  readonly changed: number;
  /** When a friend's level was kept. Like `changed`, this only puts the list in order. */
  readonly kept?: number;
  /** The best run under each rules version. A run holds the level as it was when that run was made. */
  readonly bests: readonly ScoredRun[];
  /** The change that gave the level this text, or several if devices came to the same text. */
  readonly marks: readonly Mark[];
  /** The changes that this text has replaced, the latest first. */
  readonly past: readonly Mark[];
}

type LevelsById = ReadonlyMap<string, StoredLevel>;

/** A level that remains, and the ids of all that have gone into it. */
interface Survivor {
  readonly level: StoredLevel;
  readonly ids: readonly string[];
}

/** The medal that a finish has if it proves to be at par, which depends on its pace. */
const medalAtPar = ({ run, score, par }: ScoredRun): number =>
  par === undefined ? 0 : medalFor(infoOf(run), run.options, { score, par: score });

/** Of two finishes in as many steps, one at a pace that earns Platinum is the better. */
export const beats = (run: ScoredRun, rival: ScoredRun): boolean =>
  (rank(infoOf(run.run), run, rival) || medalAtPar(rival) - medalAtPar(run)) < 0;

/** Another level's runs count only if they were made on our board. */
function bestsOfBoth(ours: StoredLevel, theirs: StoredLevel): ScoredRun[] {
  const isOnBoard = ({ run }: ScoredRun): boolean =>
    run.level === ours.text || boardTextOf(run.level ?? '') === boardTextOf(ours.text);
  const byVersion = new Map(ours.bests.map((best) => [best.run.version, best]));
  for (const best of theirs.bests.filter(isOnBoard)) {
    const rival = byVersion.get(best.run.version);
    if (!rival || !isOnBoard(rival) || beats(best, rival)) byVersion.set(best.run.version, best);
  }
  return [...byVersion.values()];
}

/** Our level, with what is worth keeping of its twin or of an earlier state. */
export function absorb(ours: StoredLevel, theirs: StoredLevel): StoredLevel {
  const bests = bestsOfBoth(ours, theirs);
  if (ours.text !== theirs.text) return { ...ours, bests };
  return {
    ...ours,
    bests,
    changed: Math.max(ours.changed, theirs.changed),
    marks: [...new Set([...ours.marks, ...theirs.marks])],
    past: shortened([...ours.past, ...theirs.past]),
  };
}

const isFromFriend = ({ changed }: StoredLevel): boolean => changed === 0;

/** A friend's level that was renamed also replaces the same board as another device has kept it. */
function withRenamedReplacing(levels: LevelsById, isOutdated: (mark: Mark) => boolean): LevelsById {
  const keeps = [...levels]
    .filter(([, level]) => isFromFriend(level) && !level.marks.every(isOutdated))
    .map(([id, level]) => ({ id, level, board: boardTextOf(level.text) }));
  const untouched = keeps.filter(({ level }) => level.past.length === 0);
  const result = new Map(levels);
  for (const { id, level, board } of keeps.filter((keep) => keep.level.past.length > 0)) {
    const replaced = untouched.flatMap((other) => (other.board === board ? other.level.marks : []));
    result.set(id, { ...level, past: shortened([...level.past, ...replaced]) });
  }
  return result;
}

const outdatedIn = (levels: LevelsById, deleted: readonly Mark[]): ((mark: Mark) => boolean) =>
  coveredBy([...deleted, ...[...levels.values()].flatMap(({ past }) => past)]);

/**
 * A level remains unless each of its marks has been replaced or deleted, and those with the same text
 * become one.
 */
export function survivors(all: LevelsById, deleted: readonly Mark[]): Survivor[] {
  const levels = withRenamedReplacing(all, outdatedIn(all, deleted));
  const isOutdated = outdatedIn(levels, deleted);
  const outdated = [...levels].filter(([, { marks }]) => marks.every(isOutdated));
  const byText = new Map<string, Survivor>();
  for (const [id, level] of levels) {
    const marks = level.marks.filter((mark) => !isOutdated(mark));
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
