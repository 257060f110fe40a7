import * as v from 'valibot';
import type { Result } from '../core/game';
import type { Run } from '../core/run';
import type { Schema } from './collection';
import { Count, runSchema } from './schemas';

/** A run that has ended, with its result. */
export interface ScoredRun extends Result {
  readonly run: Run;
}

export const scoredRun = (game: string): Schema<ScoredRun> =>
  v.object({ run: runSchema(game), score: Count, par: v.optional(Count) });
