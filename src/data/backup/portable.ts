// What export and import have to know of a collection, beyond its schema and its merge.
import type { Collection, Path } from '../collection';
import type { Claim } from '../earlier/kind';

export interface Portable<T = unknown> extends Collection<T> {
  /** Prepares a file's entry for the schema. It may refuse one that is past a limit. */
  fromFile(raw: unknown): unknown;
  claims(data: T): Claim[];
  /** Where a file's entry goes on this device. A key is taken by an entry here, or by another of the file. */
  place(path: Path, isTaken: (key: string) => boolean): Path;
  /** Sorts out what concerns several entries, once all of a file's are in place. It may return words for the report. */
  settle(wasHere: (key: string) => boolean): string | undefined;
  /** What the player calls one entry and several. The report of an import counts only those that have a noun. */
  noun(path: Path): readonly [one: string, other: string] | undefined;
  /** How many of the things that the noun names an entry has gained. */
  gained(now: T, before: T | undefined): number;
  /** What else the player should know of an entry's merge. */
  remark(before: T | undefined, theirs: T, now: T): string | undefined;
}

/** A collection that is exported, with whatever is particular to it. */
export const portable = <T>(
  collection: Collection<T>,
  overrides: Partial<Portable<T>> = {},
): Portable<T> => ({
  ...collection,
  fromFile: (raw) => raw,
  claims: () => [],
  place: (path) => path,
  settle: () => undefined,
  noun: () => undefined,
  gained: (now, before) => Number(JSON.stringify(now) !== JSON.stringify(before)),
  remark: () => undefined,
  ...overrides,
});
