import type { Arena } from '../snakes/rules/arena';
import type { Cabinet } from '../../ui/cabinet';
import { lengthStat } from '../snakes/length';
import { snakeCabinet } from '../snake/snake-cabinet';

export const feastCabinet: Cabinet<Arena> = {
  ...snakeCabinet,
  goal: ({ view }) =>
    `Eat a digit to grow by that much. The edges wrap${view.rocks.length > 0 ? ', and rocks only stop you' : ' round'}.`,
  stats: ({ view }) => lengthStat('Length', view.snakes[0]!),
  boast: ({ score }) => [`Length ${score}`],
  narrate: ({ view, score }) => `Growing to ${score + view.snakes[0]!.owed}`,
};
