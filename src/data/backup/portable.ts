// What export and import have to know of a collection, beyond its schema and its merge.
import type { Result } from '../../core/game';
import type { Run } from '../../core/run';
import type { Collection, Path } from '../collection';

/** A run in a file, with the result that the file claims for it. An import checks that by playing. */
interface Claim extends Result {
  readonly run: Run;
  readonly isOver: boolean;
}

export interface Portable<T = unknown> extends Collection<T> {
  /** Prepares a file's entry for the schema. It may refuse one that is past a limit. */
  fromFile(raw: unknown): unknown;
  claims(data: T): Claim[];
  /** Where a file's entry goes on this device, and in what form. */
  place(data: T, path: Path): { data: T; path: Path };
  /** Sorts out what concerns several entries, once all of a file's are in place. It may return words for the report. */
  settle(wasHere: (key: string) => boolean): string | undefined;
  /** What the player calls an entry. The report of an import counts only those that have a noun. */
  noun(path: Path): string | undefined;
  /** How many of the things that the noun names an entry has gained. */
  gained(now: T, before: T | undefined): number;
  /** What to tell the player if the merge has left something from the file behind. */
  conflict(ours: T, theirs: T, path: Path): string | undefined;
}

/** A collection that is exported, with whatever is particular to it. */
export const portable = <T>(
  collection: Collection<T>,
  overrides: Partial<Portable<T>> = {},
): Portable<T> => ({
  ...collection,
  fromFile: (raw) => raw,
  claims: () => [],
  place: (data, path) => ({ data, path }),
  settle: () => undefined,
  noun: () => undefined,
  gained: (now, before) => Number(JSON.stringify(now) !== JSON.stringify(before)),
  conflict: () => undefined,
  ...overrides,
});
