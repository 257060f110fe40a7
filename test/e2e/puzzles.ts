// A day that has both puzzles, and ways to play them.
import { maze } from '../../src/games/maze/rules/game';
import { flyCourse, lookingAhead } from '../tools/courses';
import { solve } from '../tools/solver';
import type { Player } from './player';

export const FRIDAY = new Date('2027-01-01T12:00Z');
/** A flight that finishes short of par. */
export const DAILY_FLIGHT = flyCourse(20270101, lookingAhead(6), { course: 'sweep' });
/** A route at par. */
export const DAILY_ROUTE = solve(maze.start({ level: 'gate', pace: 'turns' }, 20270101).maze)!;

export const walk = (player: Player, route: string) =>
  player.press(...[...route].map((letter) => 'wdsa'['ABCD'.indexOf(letter)]!));

export async function finishFeathers(player: Player) {
  await player.open('#/feathers?daily=today');
  await player.press(...DAILY_FLIGHT.flaps.map(String));
  await player.wait(2000);
}

export async function finishMaze(player: Player) {
  await player.open('#/maze?daily=today');
  await walk(player, DAILY_ROUTE);
  await player.wait(2000);
}
