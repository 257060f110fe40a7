import { engine } from '../../src/games/duel/engine';
import type { Arena } from '../../src/games/snakes/rules/arena';
import { playedUntil, resume } from './bot-runs';
import { DESKTOP, expect, test } from './fixtures';
import { nearlyWon } from './nearly-won';
import type { Player } from './player';

const CHOICES = ['Noodle', 'Adder', 'Mamba', 'A friend'];
const choice = (player: Player, name: string) => player.button(new RegExp(`^${name} `));

const seesGameAgainst = (player: Player, name: string) =>
  name === 'A friend'
    ? expect(player.page.getByRole('group', { name: 'Blue' })).toBeVisible()
    : player.sees(`${name} length 2`);

test('Duel asks whom to play, each choice begins that game, and Back asks again', async ({
  player,
  page,
}) => {
  await player.open('');
  await player.link('Duel').tap();
  await expect(page.locator('.rival b')).toHaveText(CHOICES);
  for (const name of CHOICES) {
    await player.wait(400);
    await choice(player, name).tap();
    await seesGameAgainst(player, name);
    await page.goBack();
    await expect(choice(player, name)).toBeVisible();
  }
  await page.goBack();
  await player.seesMenu();
});

test('a saved game is gone on with unasked, and its Options lead to the rivals', async ({
  player,
}) => {
  await player.open('#/duel?rival=normal');
  await player.press('w');
  await player.wait(360);
  await player.open('');
  await player.chooseIn('Duel', 'Rivals');
  await expect(choice(player, 'Mamba')).toBeVisible();
  await player.wait(400);
  await player.link(/^Continue/).tap();
  await player.sees('Paused');
  await player.sees(/^Adder length/);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('Enter plays the next rival, Tab reaches the others, and Esc leaves', async ({
    player,
    page,
  }) => {
    await player.open('#/duel');
    await expect(player.button('Play Noodle')).toBeFocused();
    await player.press('Enter');
    await seesGameAgainst(player, 'Noodle');
    for (const [at, name] of CHOICES.toReversed().entries()) {
      await page.goBack();
      await expect(player.button('Play Noodle')).toBeFocused();
      await player.wait(400);
      await player.press(...Array(at + 2).fill('Shift+Tab'));
      await expect(choice(player, name)).toBeFocused();
      await player.press('Enter');
      await seesGameAgainst(player, name);
    }
    await player.open('#/duel');
    await player.press('Escape');
    await player.seesMenu();
  });
});

test.describe("a rival's face", () => {
  const seesFace = ({ page }: Player, face: string) =>
    expect(page.locator('.small-face')).toHaveAttribute('data-sign', face);
  const largeFace = ({ page }: Player) => page.locator('.message .face');

  test('changes with the lead', async ({ player }) => {
    await player.open('#/duel?rival=easy');
    await seesFace(player, '(O~O)');
    for (const [seat, face] of [
      [0, '(O_O)'],
      [1, '(^w^)'],
    ] as const) {
      const moment = playedUntil<Arena>(engine, { rival: 'easy' }, ({ snakes }) => {
        const lengths = snakes.map(({ links, owed }) => links.length + owed);
        return lengths[seat]! >= lengths[1 - seat]! + 3;
      });
      await resume(player, moment);
      await seesFace(player, face);
    }
  });

  test('is knocked out by a loss, and laughs at a win', async ({ player }) => {
    await resume(player, nearlyWon());
    await player.wait(1500);
    await player.sees('You win');
    await seesFace(player, '(X~X)');
    await expect(largeFace(player)).toBeVisible();
    await expect(largeFace(player)).toContainText('X');

    await player.open('#/duel?rival=hard&size=small');
    await player.press('w');
    while ((await player.phase()) !== 'over') await player.wait(10_000);
    await player.sees('Mamba wins');
    await seesFace(player, '{*w*}');
    await expect(largeFace(player)).toBeVisible();
    await expect(largeFace(player)).toContainText('*');
  });
});
