// It heads for the nearest thing to eat, unless that would leave its body too little room.
import type { Bot } from '../../../core/bot';
import { survey } from '../../snakes/bots/survey';
import { EXIT } from '../../snakes/rules/glyphs';
import { bitesItself, headOf } from '../../snakes/rules/body';
import { type Direction, DIRECTIONS, opposite } from '../../snakes/rules/grid';
import { doorsOf, hitsWall, type Rooms, snakeAfter } from '../rules/game';

/** With `isCareful`, room for the body comes before food. Of equal ways, straight on is taken. */
export function towardsFood(rooms: Rooms, isCareful: boolean): Direction | undefined {
  const { room, snakes, feed, bonus } = rooms;
  const { heading } = snakes[0];
  const exit = room.cells.indexOf(EXIT);
  const goals = [feed ?? exit, ...(bonus ? [bonus.cell] : [])];
  const choices = DIRECTIONS.filter((way) => way !== opposite(heading) && !hitsWall(rooms, way))
    .map((way) => ({ way, snake: snakeAfter(rooms, way) }))
    .filter(({ snake }) => !bitesItself(snake.links))
    .map(({ way, snake }) => {
      const found = survey(room, snake, goals, doorsOf(rooms));
      const needs = isCareful && headOf(snake) !== exit ? snake.links.length + snake.owed : 0;
      return { way, lack: Math.max(0, needs - found.room), distance: found.distance };
    });
  const turns = ({ way }: { way: Direction }): number => Number(way !== heading);
  return choices.sort(
    (a, b) => a.lack - b.lack || a.distance - b.distance || turns(a) - turns(b),
  )[0]?.way;
}

export const roomsAutopilot: Bot<Rooms, null> = {
  start: () => null,
  decide(rooms) {
    const { heading } = rooms.snakes[0];
    const way = towardsFood(rooms, true) ?? heading;
    return [way === heading && !rooms.isWaiting ? null : way, null];
  },
};
