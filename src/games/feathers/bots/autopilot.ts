import type { Bot } from '../../../core/bot';
import { type FeathersView, turnsInSight } from '../rules/game';
import { bestFlap, legsOf } from '../rules/search';

/** Plays what is on screen perfectly. It is the planner that makes a course fair, so it reaches par. */
export const feathersAutopilot: Bot<FeathersView, null> = {
  start: () => null,
  decide: (view) => [bestFlap(legsOf(view, turnsInSight(view)), view), null],
};
