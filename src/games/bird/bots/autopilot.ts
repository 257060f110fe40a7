import { FLAPS, fly, ROWS, type Sky } from '../rules';
import { canSurvive } from './foresight';
import type { Bot } from '../../../core/bot';

/** Takes the flap that ends nearest the middle, of those that get past everything in sight. */
export const birdAutopilot: Bot<Sky, null> = {
  start: () => null,
  decide(now) {
    const offCentre = ({ row }: Sky): number => Math.abs(row - ROWS / 2);
    const choice = FLAPS.map((_, flap) => ({ flap, sky: fly(now, flap) }))
      .sort((a, b) => offCentre(a.sky) - offCentre(b.sky))
      .find(({ sky }) => canSurvive(sky));
    return [choice?.flap ?? 0, null];
  },
};
