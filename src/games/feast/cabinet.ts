import { type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { lengthStat } from '../snakes/length';
import { arenaBoard, arenaWords } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { soloSteering } from '../snakes/steering';

export const feastCabinet: Cabinet<Arena> = {
  board: { ...arenaBoard, figures: ({ view }) => lengthStat('Length', view.snakes[0]!) },
  input: soloSteering,
  words: {
    ...arenaWords,
    goal: ({ rocks }) =>
      `Eat a digit to grow by that much. The edges wrap${rocks.length > 0 ? ', and a rock blocks you without harm' : ' round'}.`,
    remaining: ({ snakes: [snake] }) =>
      snake!.owed > 0 ? `${snake!.owed} still to grow` : undefined,
    narrate: ({ view, score }) => `Growing to ${score + view.snakes[0]!.owed}`,
    sharedLines: ({ score }) => [`Length ${score}`],
  },
  offers: NO_OFFERS,
};
