// What a course is: one board, at whatever pace and by whatever address it is played.
import { checksum } from '../core/checksum';
import { hasBest } from '../core/game';
import { withDefaults } from '../core/options';
import type { Setup } from '../core/run';
import { optionsSuffix } from '../core/setup-names';
import { DAILY_GAMES, factsOf, infoOf, versionsOf } from '../games/catalog';
import { type Day, dayOf, isDay, seedOf } from './day';

/**
 * Where the results on a course are kept.
 * - `records`: among the five best with the same options, where each board is new or the level is built in
 * - `day`, `seed` and `drawn`: with that day's course, that seed's, or that drawn level
 * - `tally`: among the games against one computer player
 */
export type Results = 'records' | 'day' | 'seed' | 'drawn' | 'tally' | 'none';

export interface Course {
  readonly game: string;
  /** The same for two setups of a game exactly if they are the same course. It is a format. */
  readonly key: string;
  /** The day whose daily it is. */
  readonly day?: Day;
  readonly isPuzzle: boolean;
  readonly results: Results;
}

/** The seed, the options that shape the course, and the checksum of a drawn level's text. */
export function courseKey(setup: Setup, text = factsOf(setup).drawnBoard): string {
  const game = infoOf(setup);
  const shaping = Object.entries(setup.options).filter(
    ([name]) => !game.options[name]?.keepsCourse,
  );
  return (
    (factsOf(setup).usesSeed ? setup.seed : 0) +
    optionsSuffix(game, Object.fromEntries(shaping)) +
    (text === undefined ? '' : `&text=${checksum(text)}`)
  );
}

export const isSameCourse = (a: Setup, b: Setup): boolean =>
  a.game === b.game && courseKey(a) === courseKey(b);

/** The day's course, followed by any that an earlier release gave for the same day. */
export const dailySetups = (game: string, day: Day): Setup[] =>
  versionsOf(game)
    .reverse()
    .flatMap((info) =>
      info.dailyOptions(day).map((options) => ({
        game,
        version: info.version,
        options: withDefaults(info.options, options),
        seed: seedOf(day),
      })),
    );

export const dailySetup = (game: string, day: Day): Setup | undefined => dailySetups(game, day)[0];

export const gamesOfDay = (day: Day): string[] =>
  DAILY_GAMES.filter((game) => dailySetup(game, day));

function dayOfSetup(setup: Setup): Day | undefined {
  const day = dayOf(setup.seed);
  // A random seed may happen to read as a date in a far century.
  if (!/^(19|20)/.test(day) || !isDay(day)) return undefined;
  return dailySetups(setup.game, day).some((daily) => isSameCourse(daily, setup)) ? day : undefined;
}

function resultsOn(setup: Setup, isFresh: boolean, day: Day | undefined): Results {
  const game = infoOf(setup);
  const { usesSeed, drawnBoard } = factsOf(setup);
  if (!hasBest(game, setup.options))
    return isFresh && game.opponent?.(setup.options) ? 'tally' : 'none';
  if (day) return 'day';
  if (usesSeed && !isFresh) return 'seed';
  return drawnBoard === undefined ? 'records' : 'drawn';
}

/** A seed is fresh if the app drew it for this run, so that the board could not be rehearsed. */
export function courseOf(setup: Setup, isFresh = false): Course {
  const day = isFresh ? undefined : dayOfSetup(setup);
  const results = resultsOn(setup, isFresh, day);
  // A drawn level has one best, wherever an endless one puts its feed.
  const key = courseKey(results === 'drawn' ? { ...setup, seed: 0 } : setup);
  return { game: setup.game, key, day, isPuzzle: factsOf(setup).isPuzzle, results };
}
