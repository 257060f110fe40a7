// What the games on a square board of snakes have in common.
import type { Board, Words } from '../../ui/cabinet';
import { scoreFigure } from '../../ui/play/parts';
import { USUAL_WORDS } from '../../ui/usual-words';
import { type Subject, YOU } from '../../ui/words';
import { snakeSounds } from '../sounds';
import { snakeAnimations } from './animations';
import { drawArena } from './picture';
import type { Arena } from './rules/arena';

export const BLOCKED = 'A rock is in the way: turn';

export const VERDICTS: Record<string, (who: Subject) => string> = {
  wall: ({ name }) => `${name} hit the wall`,
  self: ({ name, self }) => `${name} ran into ${self}`,
  boxed: ({ name, was }) => `${name} ${was} boxed in`,
  full: (who) => `${who.name} filled the board${who === YOU ? '. You win!' : ''}`,
};

export const arenaBoard: Board<Arena> = {
  aspect: () => 1,
  draw: drawArena,
  figures: scoreFigure,
  sounds: snakeSounds,
  animations: snakeAnimations,
};

export const arenaWords: Omit<Words<Arena>, 'goal'> = {
  ...USUAL_WORDS,
  advice: ({ view, people }) => (people === 1 && view.snakes[0]!.standing ? BLOCKED : undefined),
  verdict: ({ outcome, who }) => VERDICTS[outcome.cause]!(who),
};
