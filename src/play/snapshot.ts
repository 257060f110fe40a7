// What a screen knows and storage does not. It waits in the browser's history, for Back or a reload.
import * as v from 'valibot';
import type { Tally } from '../core/game';
import type { Run } from '../core/run';
import { type Day, isDay } from '../data/day';
import { RunId, RunSchema, TallySchema } from '../data/schemas';

/** A run that has ended, with all that its end screen shows. */
export interface Ending {
  readonly run: Run;
  readonly id: string;
  readonly ghosts: readonly string[];
  /** Whether what came of the run will outlast the page. */
  readonly isStored: boolean;
  readonly isNewBest: boolean;
  /** In a match, all rounds up to and including this one. */
  readonly tally: Tally;
}

export interface Snapshot {
  /** In a game, the day that the visit belongs to, and the end that is on show. */
  readonly openedOn?: Day;
  readonly ending?: Ending;
  /** In a replay, whether the run was played on this device, and the step at which the player left. */
  readonly isOwn?: boolean;
  readonly step?: number;
  /** In a replay, whether the app drew the run's seed. A link does not say so. */
  readonly isFresh?: boolean;
  /** In a replay that was opened from a week's link, the address of that link's race. */
  readonly race?: string;
  /** On a friend's link, whether the sender is added as the link opens. */
  readonly addsFriend?: boolean;
  /** In Records, the day that is chosen in the calendar. */
  readonly day?: Day;
  /** In Open link, whether the player has asked for a paste on the way there. */
  readonly pastes?: boolean;
  /** In the editor, text that is being typed, and the draft's text that it was typed over. */
  readonly typed?: { readonly text: string; readonly isAnother: boolean };
  readonly over?: string;
}

const SnapshotSchema = v.partial(
  v.object({
    openedOn: v.string(),
    ending: v.object({
      run: RunSchema,
      id: RunId,
      ghosts: v.array(v.string()),
      isStored: v.optional(v.boolean(), true),
      isNewBest: v.boolean(),
      tally: TallySchema,
    }),
    isOwn: v.boolean(),
    step: v.number(),
    isFresh: v.boolean(),
    race: v.string(),
    addsFriend: v.boolean(),
    day: v.pipe(v.string(), v.check(isDay)),
    pastes: v.boolean(),
    typed: v.object({ text: v.string(), isAnother: v.boolean() }),
    over: v.string(),
  }),
);

/** A snapshot is checked like stored data, since another release may have left it there. */
export const readSnapshot = (kept: unknown): Snapshot =>
  v.parse(v.fallback(SnapshotSchema, {}), kept);
