import type { Arena } from '../snakes/rules/arena';
import type { Cabinet } from '../../ui/cabinet';
import { type Subject, YOU } from '../../ui/words';
import { arenaBoard } from '../snakes/picture';
import { soloSteering } from '../snakes/steering';

export const VERDICTS: Record<string, (who: Subject) => string> = {
  wall: ({ name }) => `${name} hit the wall`,
  self: ({ name, self }) => `${name} ran into ${self}`,
  boxed: ({ name, was }) => `${name} ${was} boxed in`,
  full: (who) => `${who.name} filled the board${who === YOU ? '. You win!' : ''}`,
};

export const snakeCabinet: Cabinet<Arena> = {
  ...soloSteering,
  aspect: () => 1,
  goal: () => 'Eat the 0. Avoid the walls and your own body.',
  board: arenaBoard,
  verdict: ({ outcome, who }) => VERDICTS[outcome.cause]!(who),
};
