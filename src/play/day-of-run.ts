import { sameOptions } from '../core/options';
import type { Setup } from '../core/run';
import { type Day, dayOf, isDay } from '../data/day';
import { listingOf, infoOf } from '../games/list';

/** A daily game is known by its default options and its seed, which is a date of this century. */
export function dayOfRun(setup: Setup): Day | undefined {
  const day = dayOf(setup.seed);
  const isDaily =
    listingOf(setup.game)!.hasDaily &&
    isDay(day) &&
    day.startsWith('20') &&
    sameOptions(infoOf(setup).options, setup.options, {});
  return isDaily ? day : undefined;
}
