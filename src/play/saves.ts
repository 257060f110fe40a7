import * as v from 'valibot';
import type { Game } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import type { Run } from '../core/run';
import { entry, type Entry } from '../platform/storage/entry';
import { Count, OptionsSchema, runSchema } from './run-schema';

/** Each game keeps one unfinished run in each slot, so that following a link never costs a run. */
export const SLOTS = ['own', 'daily', 'challenge'] as const;

export interface Save {
  readonly run: Run;
  /** For the menu, which does not play the run through. */
  readonly score: number;
  /** The score to beat, in a challenge that has one. */
  readonly beat?: number;
  readonly snapshot?: string;
}

export const saveSchema = (game: Game): v.GenericSchema<unknown, Save> =>
  v.object({
    run: runSchema(game),
    score: Count,
    beat: v.optional(Count),
    snapshot: v.optional(v.string()),
  });

export function savedRun(game: Game, slot: (typeof SLOTS)[number]): Entry<Save> {
  return entry(`run/${game.id}/${slot}`, saveSchema(game));
}

export const chosenOptions = (game: Game): Entry<Options> =>
  entry(`options/${game.id}`, OptionsSchema);

export const lastOptions = (game: Game): Options =>
  withDefaults(game.options, chosenOptions(game).read());
