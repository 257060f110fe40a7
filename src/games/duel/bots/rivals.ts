import type { Arena } from '../../snakes/rules/arena';
import type { Bot } from '../../../core/bot';
import { chaser } from './chaser';
import { withPatience } from './patience';
import { tactician } from './tactician';

const easy = chaser({
  reactionSteps: 4,
  overshootPercent: 30,
  blunderPercent: 4,
  usesWrap: false,
  wary: false,
});

const normal = chaser({
  reactionSteps: 2,
  overshootPercent: 10,
  blunderPercent: 0,
  usesWrap: true,
  wary: true,
});

/** The computer's players in Duel, by the value of the `rival` option. */
export const RIVAL_BOTS: Record<string, Bot<Arena>> = {
  easy,
  normal,
  hard: withPatience(tactician, normal),
};
