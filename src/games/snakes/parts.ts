// What the games on an open board of snakes have in common.
import type { Board, Words } from '../../ui/cabinet';
import { scoreFigure } from '../../ui/play/parts';
import { USUAL_WORDS } from '../../ui/usual-words';
import { snakeSounds } from '../sounds';
import { snakeAnimations } from './animations';
import { drawArena } from './picture';
import type { Arena } from './rules/arena';
import { shapeFor } from './rules/options';

export const BLOCKED = 'A rock is in the way: turn';

/** Each takes the name of whoever played, unless that was the player. */
export const ENDINGS: Record<string, (who: string | undefined) => string> = {
  wall: (who = 'You') => `${who} hit the wall`,
  self: (who) => (who ? `${who}'s snake ran into itself` : 'You ran into yourself'),
  boxed: (who) => (who ? `${who} was boxed in` : 'You were boxed in'),
  full: (who) => (who ? `${who} filled the board` : 'You filled the board. You win!'),
};

export const arenaBoard: Board<Arena> = {
  fillsScreen: true,
  fitted: shapeFor,
  draw: drawArena,
  figures: scoreFigure,
  sounds: snakeSounds,
  animations: snakeAnimations,
};

export const arenaWords: Omit<Words<Arena>, 'goal'> = {
  ...USUAL_WORDS,
  advice: ({ view, people }) => (people === 1 && view.snakes[0]!.standing ? BLOCKED : undefined),
  cause: ({ outcome, who }) => ENDINGS[outcome.cause]!(who),
};
