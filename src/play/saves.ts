import * as v from 'valibot';
import type { Game } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import type { Run } from '../core/run';
import { entry, type Entry } from '../platform/storage/entry';
import { Count, OptionsSchema, runSchema } from './run-schema';

/** Each game keeps one unfinished run in each slot, so that following a link never costs a run. */
export type Slot = 'own' | 'challenge';

export interface Save {
  readonly run: Run;
  /** For the menu, which does not play the run through. */
  readonly score: number;
}

export function savedRun(game: Game, slot: Slot): Entry<Save> {
  return entry(`run/${game.id}/${slot}`, v.object({ run: runSchema(game), score: Count }));
}

export const chosenOptions = (game: Game): Entry<Options> =>
  entry(`options/${game.id}`, OptionsSchema);

export const lastOptions = (game: Game): Options =>
  withDefaults(game.options, chosenOptions(game).read());
