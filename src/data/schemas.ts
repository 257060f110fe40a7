import * as v from 'valibot';
import { versionFor } from '../core/game';
import { knowsOptions, withDefaults } from '../core/options';
import { MAX_SEED } from '../core/random';
import { countSteps, HELP, type Run } from '../core/run';
import { infoOf, isGame, VERSIONS } from '../games/catalog';
import type { Path, Schema } from './collection';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const isCount = (value: unknown): boolean =>
  Number.isInteger(value) && (value as number) >= 0;
export const RUN_ID = /^[0-9a-z]{1,20}$/;
export const isRunId = (text: string): boolean => RUN_ID.test(text);
export const RunId = v.pipe(v.string(), v.regex(RUN_ID));
export const OptionsSchema = v.record(v.string(), v.string());
export const TallySchema = v.tuple([Count, Count, Count]);

function isKnown(run: Run): boolean {
  const game = versionFor(VERSIONS, run);
  if (!game || (run.level !== undefined && !game.takesLevel)) return false;
  return knowsOptions(game.options, run.options);
}

/** A run that can be played through. An option that it lacks gets its default. */
export const RunSchema: Schema<Run> = v.pipe(
  v.object({
    game: v.string(),
    version: v.pipe(Count, v.minValue(1)),
    options: OptionsSchema,
    seed: v.pipe(Count, v.maxValue(MAX_SEED)),
    level: v.optional(v.string()),
    moves: v.string(),
    idle: Count,
    steps: Count,
    help: v.optional(v.picklist(HELP)),
  }),
  v.check((run) => isKnown(run)),
  v.transform((run) => ({ ...run, options: withDefaults(infoOf(run).options, run.options) })),
  // Counting its steps again shows damage to its moves.
  v.check((run) => countSteps(infoOf(run), run) === run.steps),
);

export const runSchema = (game: string): Schema<Run> =>
  v.pipe(
    RunSchema,
    v.check((run) => run.game === game),
  );

/** Whether a path is a game's name and `more` parts. */
export const isGamePath = ([game = '', ...rest]: Path, more: number): boolean =>
  isGame(game) && rest.length === more;

export function isRecordOf(
  input: unknown,
  isKey: (key: string) => boolean,
  isValue: (value: unknown) => boolean,
): boolean {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return false;
  return Object.keys(input).every(isKey) && Object.values(input).every(isValue);
}

/** A schema for a record that grows over the years. `v.record` copies each entry, which takes several times as long. */
export const longRecord = <T>(
  isKey: (key: string) => boolean,
  isValue: (value: unknown) => boolean,
): Schema<Readonly<Record<string, T>>> =>
  v.custom<Record<string, T>>((input) => isRecordOf(input, isKey, isValue));
