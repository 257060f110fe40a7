import { expect, test } from './fixtures';
import { WAYS } from './games';

test('Watch plays Snake to a full board, and touches no record or saved run', async ({
  player,
  page,
}) => {
  await player.open('#/snake?size=small');
  await player.press('w');
  await player.wait(360);
  await player.press('p');
  const stored = await player.stored();
  await player.button('New game').tap();
  await player.choose('Watch');
  await expect(page).toHaveURL(/autopilot=on/);
  for (const speed of [1, 2, 4, 8]) await player.button(`speed x${speed}`).tap();
  await player.wait(20_000);
  await player.sees('The computer filled the board');
  await player.sees('Final score 1100');
  expect(await player.stored()).toEqual(stored);
});

for (const [title, least] of [
  ['Rooms', 10],
  ['Gauntlet', 5],
] as const) {
  test(`Watch plays ${title}, and stores no run`, async ({ player, page }) => {
    await player.open(WAYS.find(({ name }) => name === title.toLowerCase())!.seeded);
    await player.choose('Watch');
    await player.sees('The computer is playing');
    await expect(page).toHaveURL(new RegExp(`${title}=on`, 'i'));
    await player.wait(12_000);
    expect(Number(await page.locator('.stat b').first().textContent())).toBeGreaterThanOrEqual(
      least,
    );
    expect(Object.keys(await player.stored()).join()).not.toMatch(/saved|best/);
  });
}

for (const id of ['feast', 'duel', 'bird', 'flappy']) {
  test(`the computer plays ${id} by itself`, async ({ player, page }) => {
    await player.open(`#/${id}?autopilot=on&seed=3`);
    await player.wait(12_000);
    const figures = await page.locator('.stat b').allTextContents();
    expect(Math.max(...figures.map((figure) => parseInt(figure)))).toBeGreaterThan(4);
  });
}

test('against the computer a swipe anywhere steers Green, and the run survives a reload', async ({
  player,
}) => {
  await player.open('');
  await player.link('Duel').tap();
  await player.wait(400);
  await player.tap('Play Noodle');
  await player.sees('Green length 2');
  const [row, column] = await player.find();
  await player.swipe('up', 200, 100);
  await player.wait(180);
  expect(await player.find()).toEqual([row - 1, column]);
  await player.reload();
  const blue = await player.find('&');
  await player.button('Resume').tap();
  await player.wait(1500 + 180);
  expect(await player.find('&')).not.toEqual(blue);
});

test('the tally is kept for each level', async ({ player, page }) => {
  for (const games of [1, 2]) {
    await player.open('#/duel?rival=hard&size=small');
    await player.press('w');
    await player.wait(60_000);
    const counts = (await page.getByText(/Won \d/).textContent())!.match(/\d+/g)!;
    expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(games);
  }
  await player.open('#/records');
  await expect(page.locator('.rung')).toContainText([
    /Noodle\s+Not played yet/,
    /Adder\s+Not played yet/,
    /Mamba.*Won \d, lost \d/s,
  ]);
});

for (const [title, address] of [
  ['ASCII Bird', '#/bird'],
  ['Gauntlet', '#/bird?gauntlet=on'],
] as const)
  test(`in ${title} a hint shows the five flaps, marks the fatal ones, and keeps the run off the records`, async ({
    player,
    page,
  }) => {
    await player.open(address);
    const rows = await player.rows();
    await player.tap('Hint');
    await player.wait(400);
    await player.tap('Show hint');
    await expect(page.locator('.stage .landing')).toHaveCount(5);
    expect(await player.rows()).toEqual(rows);
    await player.press('0', '0');
    await expect(player.button('Flap 0')).toHaveAccessibleDescription('fatal');

    await player.reload();
    await player.press('p', '0');
    await player.sees(/Assisted/);
    expect(Object.keys(await player.stored()).join()).not.toContain('best/');
  });
