import type { Bot } from '../../../core/bot';
import type { Aloft } from '../rules/game';
import { TURNS, TURNS_IN_SIGHT } from '../rules/flight';
import { bestFlap, legsOf } from '../rules/search';

/** Plays what is on screen perfectly. It is the planner that makes a course fair, so it reaches par. */
export const feathersAutopilot: Bot<Aloft, null> = {
  start: () => null,
  decide(view) {
    const turns = Math.min(TURNS_IN_SIGHT, TURNS - view.flaps.length);
    return [bestFlap(legsOf(view, turns), view), null];
  },
};
