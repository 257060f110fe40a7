// The puzzles' screens that no address leads to, for the checks that all screens must pass.
import { expect } from '@playwright/test';
import { LEVELS } from '../../src/games/maze/rules/game';
import { flyCourse, lookingAhead } from '../tools/courses';
import { movesFor } from '../tools/dailies';
import type { Player } from './player';
import { walk } from './puzzles';

/** It finishes with two slips, and begins without one. */
const FLAPS = flyCourse(0, lookingAhead(3)).flaps.map(String);
/** On this day a player of less skill finishes both puzzles, short of par. */
const DAY = '2027-01-08';

async function fly(player: Player, keys: string[]) {
  await player.open('#/feathers?seed=0');
  await player.press(...keys);
  await player.wait(400);
}

async function use(player: Player, name: string) {
  await player.wait(2000);
  await player.button(name).tap();
}

async function beShown(player: Player) {
  await use(player, 'Show me');
  await player.sees(/ The green /);
  await player.wait(400);
}

const cardBelowPar = (game: string, keys: string) => async (player: Player) => {
  await player.page.clock.setSystemTime(`${DAY}T12:00Z`);
  await player.open(`#/${game}?daily=today`);
  await player.page.locator('.stage').waitFor();
  await player.press(...movesFor(game, DAY, 'less').map((move) => keys[move]!));
  await player.wait(2000);
  await expect(player.button('Keep trying')).toBeVisible();
};

/** Each is for a player who has nothing stored. */
export const PUZZLE_SCREENS: Record<string, (player: Player) => Promise<unknown>> = {
  async 'a refused flap'(player) {
    await fly(player, [...'213']);
    await player.sees('Flap 3 would hit the # above.');
  },
  async 'a hint in Feathers'(player) {
    await fly(player, [...FLAPS.slice(0, 2), 'h']);
    await use(player, 'Show hint');
    await player.sees(/^Hint: flap/);
    await player.wait(400);
  },
  async 'a look ahead'(player) {
    await fly(player, [...FLAPS.slice(0, 2), ']']);
    await expect(player.page.locator('.strip rect')).toHaveAttribute('x', '8');
  },
  async 'Show me in Feathers'(player) {
    await fly(player, FLAPS);
    await beShown(player);
  },
  async 'Show me in Maze'(player) {
    await player.open('#/maze?level=1&pace=turns');
    await walk(player, `BBABC${LEVELS[0]!.route.slice(3)}`);
    await beShown(player);
  },
  "Feathers' card below par": cardBelowPar('feathers', '01234'),
  "Maze's card below par": cardBelowPar('maze', 'wdsa'),
};
