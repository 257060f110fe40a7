// Which courses belong to which day. The game gives the options, and the seed is the date.
import { withDefaults } from '../core/options';
import { sameSetup, type Setup } from '../core/run';
import { DAILY_GAMES, recordedCourse, versionsOf } from '../games/catalog';
import { type Day, dayOf, isDay, seedOf } from './day';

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

/** The day whose course this is, if it is any day's. */
export function dayOfSetup(setup: Setup): Day | undefined {
  const day = dayOf(setup.seed);
  // A random seed may happen to read as a date in a far century.
  if (!/^(19|20)/.test(day) || !isDay(day)) return undefined;
  const course = recordedCourse(setup);
  return dailySetups(setup.game, day).some((daily) => sameSetup(daily, course)) ? day : undefined;
}

export const gamesOfDay = (day: Day): string[] =>
  DAILY_GAMES.filter((game) => dailySetups(game, day).length > 0);
