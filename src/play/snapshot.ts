import * as v from 'valibot';
import type { Run } from '../core/run';
import type { Day } from '../data/day';
import { RunId, runSchema, TallySchema } from '../data/schemas';
import type { Ending } from './keeper';

/** A run that has ended, with all that its end screen shows. */
export interface EndedRun extends Ending {
  readonly run: Run;
  readonly id: string;
  readonly ghosts: readonly string[];
}

/** What a visit knows and storage does not. It waits in the browser's history, for Back or a reload. */
export interface Snapshot {
  readonly openedOn: Day;
  readonly ending?: EndedRun;
}

/** A snapshot is checked like stored data, since another release may have left it there. */
export function readSnapshot(game: string, kept: unknown): Snapshot | undefined {
  const ending = v.object({
    run: runSchema(game),
    id: RunId,
    ghosts: v.array(v.string()),
    isNewBest: v.boolean(),
    tally: TallySchema,
  });
  const schema = v.object({ openedOn: v.string(), ending: v.optional(ending) });
  const { success, output } = v.safeParse(schema, kept);
  return success ? output : undefined;
}
