import type { Result } from '../../core/game';
import type { Run } from '../../core/run';
import type { Collection, Item, Path, Schema } from '../collection';
import { courseRecords, type CourseRecord, recordUpdate } from '../course-records';
import type { Course } from '../courses';
import type { EarlierPrefix } from './detection';

/** A run in a file, with the result that the file claims for it. An import checks that by playing. */
export interface Claim extends Result {
  readonly run: Run;
  readonly isOver: boolean;
}

/** A match that waits between two rounds has no steps, and so no score to check. */
export const claimsOfSave = ({ run, score }: Pick<Claim, 'run' | 'score'>): Claim[] =>
  run.steps > 0 ? [{ run, score, isOver: false }] : [];

/** A kind of entry that formats 1 to 3 had. It is read, from storage or a file, and never written. */
export interface EarlierKind<T = unknown> {
  readonly prefix: string;
  schema(path: Path): Schema<T> | undefined;
  /** What the entry is in the present format, to be merged there. */
  upgrade(data: T, path: Path): Item[];
  claims(data: T): Claim[];
  /** How many runs the entry shows to have been played in the first release, which counted none. */
  uncounted(data: T): number;
}

export const earlierKind = <T>(
  prefix: EarlierPrefix,
  schema: EarlierKind<T>['schema'],
  reading: Partial<EarlierKind<T>> = {},
): EarlierKind<T> => ({
  prefix,
  schema,
  upgrade: () => [],
  claims: () => [],
  uncounted: () => 0,
  ...reading,
});

export const item = <T>(collection: Collection<T>, path: Path, data: T): Item => ({
  collection,
  path,
  data,
});

export const recordItem = (course: Course, update: Partial<CourseRecord>): Item => ({
  collection: courseRecords,
  ...recordUpdate(course, update),
});
