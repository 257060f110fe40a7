import { expect, test } from './fixtures';

for (const [address, message] of [
  ['#/tetris', 'There is no game called "tetris".'],
  ['#/constructor', 'There is no game called "constructor".'],
  ['#/snake?size=huge', 'There is no size "huge". Choose from: small, medium, large.'],
  ['#/snake?pace=<b>x</b>', 'There is no pace "<b>x</b>".'],
  ['#/snake?seed=4294967296', 'The seed "4294967296" is not a whole number from 0 to 4294967295.'],
  ['#/bird?seed=-1', 'The seed "-1"'],
  ['#/bird?seed=%', 'The seed "%"'],
] as const) {
  test(`${address} gets a message and a way to the menu`, async ({ player, page }) => {
    await player.open(address);
    await expect(page.getByRole('alert')).toContainText(message);
    await player.button('Menu').tap();
    await player.seesMenu();
  });
}

test('case, a trailing slash and unknown options do not matter', async ({ player }) => {
  await player.open('#/SNAKE/?Size=Small&colour=red&seed=4294967295/');
  expect(await player.rows()).toHaveLength(12);
});

test('back, forward and reload show what the address names', async ({ player, page }) => {
  await player.open('');
  await page.getByRole('link', { name: 'ASCII Bird', exact: true }).tap();
  await player.sees('(score 0) 0-4?');
  await page.goBack();
  await player.seesMenu();
  await page.goForward();
  await player.reload();
  await player.sees('(score 0) 0-4?');
});
