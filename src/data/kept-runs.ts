// Results and their runs in few characters, since ten years of them are kept. This is a format.
import { BadInput } from '../core/bad-input';
import { type DayResult, type KeptResult, POINTS_AT_PAR } from '../core/day-result';
import { versionFor } from '../core/game';
import { knowsOptions, withDefaults } from '../core/options';
import { HELP, type Run, type Setup, tapeOf, withTape } from '../core/run';
import { optionsSuffix } from '../core/setup-names';
import { infoOf, VERSIONS } from '../games/catalog';
import { isCount } from './schemas';

/** What the place in which a run is kept says of it already. */
type Place = Pick<Setup, 'game' | 'seed' | 'level'>;

/** The run's tape, and then its setup as in an address, less what its place gives. */
export const runText = (run: Run, seedOfPlace = run.seed): string =>
  tapeOf(run) +
  optionsSuffix(infoOf(run), run.options) +
  (run.seed === seedOfPlace ? '' : `&seed=${run.seed}`) +
  (run.help ? `&help=${run.help}` : '');

export function runOfText(text: string, { game: id, seed, level }: Place): Run {
  const [tape = '', ...pairs] = text.split('&');
  const named = Object.fromEntries(new URLSearchParams(pairs.join('&')));
  const { rules = '1', seed: ownSeed = seed, help, ...options } = named;
  const game = versionFor(VERSIONS, { game: id, version: Number(rules) });
  const run =
    game &&
    knowsOptions(game.options, options) &&
    withTape(
      game,
      {
        game: id,
        version: game.version,
        options: withDefaults(game.options, options),
        seed: Number(ownSeed),
        ...(level !== undefined && { level }),
        ...(help && { help: HELP.find((known) => known === help) }),
      },
      tape,
    );
  if (!run || !isCount(run.steps) || !isCount(run.seed))
    throw new BadInput('The stored run of this result is damaged.');
  return run;
}

/** A result without its field names, which would be most of the bytes. */
export type PackedResult = [
  score: number,
  par?: number | null,
  run?: string | null,
  points?: number | null,
  seconds?: number | null,
];

export const withoutNullsAtEnd = <List extends unknown[]>(list: List): List =>
  list.slice(0, list.findLastIndex((value) => value !== null) + 1) as List;

export function packResult(result: Partial<DayResult> & KeptResult): PackedResult {
  const { score, par = null, run = null, points = null, seconds = null } = result;
  return withoutNullsAtEnd<PackedResult>([score, par, run, points, seconds]);
}

export const unpackResult = ([score, par, run]: PackedResult): KeptResult => ({
  score,
  par: par ?? undefined,
  run: run ?? undefined,
});

export const unpackDayResult = ([score, par, run, points, seconds]: PackedResult): DayResult => ({
  score,
  par: par ?? undefined,
  run: run ?? undefined,
  points: points ?? 0,
  seconds: seconds ?? undefined,
});

/** A place that may hold a result holds null where there is none. */
export const isPackedResult = (value: unknown = null): boolean =>
  value === null ||
  (Array.isArray(value) &&
    isCount(value[0]) &&
    isCount(value[1] ?? 0) &&
    typeof (value[2] ?? '') === 'string' &&
    isCount(value[3] ?? 0) &&
    (value[3] ?? 0) <= POINTS_AT_PAR &&
    isCount(value[4] ?? 0));
