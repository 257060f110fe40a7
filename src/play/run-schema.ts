import * as v from 'valibot';
import type { Game } from '../core/game';

import { MAX_SEED } from '../core/random';
import { countSteps, type Run } from '../core/run';
import { FROM_LATER_RELEASE } from '../platform/storage/entry';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const OptionsSchema = v.record(v.string(), v.string());

/** A run that `game` can play through. Counting its steps again shows damage to its moves. */
export function runSchema(game: Game): v.GenericSchema<unknown, Run> {
  return v.pipe(
    v.object({
      game: v.literal(game.id),
      version: v.pipe(Count, v.maxValue(game.version, FROM_LATER_RELEASE)),
      // In the table's order, whatever an editor has made of it.
      options: v.strictObject(
        Object.fromEntries(
          Object.entries(game.options).map(([name, { values }]) => [name, v.picklist(values)]),
        ),
      ),
      seed: v.pipe(Count, v.maxValue(MAX_SEED)),
      moves: v.string(),
      idle: Count,
      steps: Count,
      help: v.optional(v.picklist(['hint', 'computer'])),
    }),

    v.check((run) => countSteps(game, run) === run.steps),
  );
}
