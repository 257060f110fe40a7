// A day that has both puzzles, and ways to play them.
import type { Locator } from '@playwright/test';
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

export const STEPS = { A: [0, -1], B: [1, 0], C: [0, 1], D: [-1, 0] };

/** Puts a finger on the head, and gives the function that drags it on by whole cells. */
export async function grip(player: Player) {
  const [row, column] = await player.find();
  const rows = player.page.locator('.stage [part=row]');
  const { x, y, height: cell } = (await rows.nth(row).boundingBox())!;
  await player.down(x + (column + 0.5) * cell, y + cell / 2);
  return async (route: string, cells = 1) => {
    for (const letter of route)
      await player.move([0, STEPS[letter][0] * cell * cells, STEPS[letter][1] * cell * cells]);
  };
}

export const ring = ({ page }: Player, flap: number) => page.locator(`.ring[data-text="${flap}"]`);

/** The middle of a sign on Feathers' board, once it has come to rest. */
export async function middleOf(sign: Locator) {
  await sign.evaluate((one) =>
    Promise.allSettled(
      one
        .closest('.sky')!
        .getAnimations({ subtree: true })
        .map(({ finished }) => finished),
    ),
  );
  const { x, y, width, height } = (await sign.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** Taps a sign as a thumb would, a little off its middle. */
export async function tapOn(player: Player, sign: Locator) {
  const [x, y] = await middleOf(sign);
  await player.tapAt(x + 8, y - 8);
  await player.wait(400);
}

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
