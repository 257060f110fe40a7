import type { Arena } from '../../../games/snake/arena';
import { feast } from '../../../games/snake/feast';
import type { FieldState } from '../../../games/snake/open-field';
import type { Cabinet } from '../../cabinet';
import { lengthStat } from '../snake/length';
import { snakeCabinet } from '../snake/snake';

export const feastCabinet: Cabinet<FieldState, Arena> = {
  ...snakeCabinet,
  game: feast,
  title: 'Feast',
  goal: ({ view }) =>
    `Eat a digit to grow by that much. The edges wrap${view.rocks.length > 0 ? ', and rocks only stop you' : ' round'}.`,
  stats: ({ view }) => lengthStat('Length', view.snakes[0]!),
  autopilot: async () => (await import('../../../bots/feast/autopilot')).feastAutopilot,
  narrate: ({ view, score }) => `Growing to ${score + view.snakes[0]!.owed}`,
  verdict: (outcome, frame) =>
    outcome.cause === 'boxed' ? 'You were boxed in' : snakeCabinet.verdict(outcome, frame),
};
