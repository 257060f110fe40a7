import * as v from 'valibot';
import type { Tally } from '../core/game';
import type { Run } from '../core/run';
import { RunId, runSchema, TallySchema } from '../data/schemas';

/** What a visit knows and storage does not. It waits in the browser's history, for Back or a reload. */
export interface Snapshot {
  readonly tally: Tally;
  readonly ending?: { readonly run: Run; readonly isNewBest: boolean; readonly id?: string };
}

/** It is checked like stored data, since another release may have left it there. */
export function readSnapshot(game: string, kept: unknown): Snapshot | undefined {
  const ending = v.optional(
    v.object({ run: runSchema(game), isNewBest: v.boolean(), id: v.optional(RunId) }),
  );
  const { success, output } = v.safeParse(v.object({ tally: TallySchema, ending }), kept);
  return success ? output : undefined;
}
