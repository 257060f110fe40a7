import { checksum } from '../../src/core/checksum';
import links from '../fixtures/links-1.json' with { type: 'json' };
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES, WAYS } from './games';
import type { Player } from './player';
import { addressIn, SHARE_SHEET } from './profiles';

const SNAKE = `#/replay/${links[0].code}`;
const RESULT = '.message > p:is(.muted, .headline)';
const addressOf = (body: string) => `#/replay/${body}-${checksum(body)}`;
const seekBar = ({ page }: Player) => page.getByRole('slider', { name: 'Step' });

for (const { id, name, seeded, start, end } of WAYS) {
  test(`Replay plays ${name} to the same end`, async ({ player, page }) => {
    await page.addInitScript(SHARE_SHEET);
    await player.open(seeded);
    await player.press(...start);
    await end(player);
    let words = await page.locator(RESULT).allTextContents();
    expect(words).toHaveLength(2);
    const rows = await player.rows();
    // A puzzle's end has no Replay, so its link leads there.
    if (id === 'maze' || id === 'feathers') {
      await player.choose('Share');
      await expect.poll(() => page.evaluate('window.shared')).toBeDefined();
      await player.watch(addressIn(await page.evaluate<string>('window.shared')));
      words = words.map((line) => line.replace('You', 'The player'));
    } else await player.choose('Replay');
    await expect(seekBar(player)).toHaveValue('0');
    await player.wait(10_000);
    await expect(player.button('Play')).toBeVisible();
    await expect(page.locator(RESULT)).toHaveText(words);
    if (id === 'feathers') await player.sees('Silver medal');
    expect(await player.rows()).toEqual(rows);
  });
}

for (const { game, code, steps, score } of links) {
  test(`the recorded link of ${game} gives its result`, async ({ player }) => {
    await player.watch(`#/replay/${code}`);
    await expect(seekBar(player)).toHaveAttribute('max', String(steps));
    await player.sees(game === 'duel' ? 'Green wins' : `Final score ${score}`);
    await player.sees('Played by the computer');
  });
}

test('a replay can be paused, stepped, sped up and sought', async ({ player }) => {
  await player.watch(addressOf('1-feast-1-2100-1-0-A2r'));
  const bar = seekBar(player);
  await player.wait(180 * 2);
  await player.button('Pause').tap();
  await player.wait(1000);
  expect(await player.find()).toEqual([14, 16]);
  await player.button('Step forward').tap();
  expect(await player.find()).toEqual([13, 16]);
  await player.button('Step back').tap();
  await player.press('ArrowLeft');
  await expect(bar).toHaveValue('1');

  await player.button('speed x1').tap();
  await player.press('p');
  await player.wait(90 * 4);
  await expect(bar).toHaveValue('5');

  const { x, y, width, height } = (await bar.boundingBox())!;
  await player.down(x + width / 2, y + height / 2);
  await expect(bar).toHaveValue('50');
  for (let move = 0; move < 4; move++) await player.drag('right', width / 8);
  await player.up();
  await expect(bar).toHaveValue('100');
  expect(await player.find()).toEqual([12, 16]);
});

test('a best run can be replayed', async ({ player }) => {
  await player.store(format1);
  await player.open('#/records');
  await player.button('Replay').tap();
  await player.sees('Final score 1');
});

test('a run with a hint says so', async ({ player }) => {
  await player.open('#/bird');
  await player.button('Hint').tap();
  await player.wait(400);
  await player.button('Show hint').tap();
  await player.press('0', '0', '0');
  await player.wait(400);
  await player.button('Replay').tap();
  await seekBar(player).waitFor();
  await player.sees(/^Assisted by hints/);
});

test('watching a link stores nothing', async ({ player }) => {
  await player.watch(addressOf('1-bird-1-x-1-0-AAA'));
  await player.wait(3000);
  expect(await player.stored()).toEqual({});
});

test('an address with a score to beat is a challenge', async ({ player }) => {
  await player.open('#/bird?seed=1&beat=0');
  await player.sees('To beat 0');
  await player.press('4', 'Escape');
  await player.chooseIn('ASCII Bird', 'Continue the challenge');
  await player.wait(400);
  await player.button('Resume').tap();
  await player.press('4', '4', '4');
  await player.sees('You beat 0');
});

for (const [address, message] of [
  [SNAKE.slice(0, -9), 'This link was cut short or changed.'],
  ['#/replay/', 'This link was cut short or changed.'],
  [addressOf('2-later'), 'Update the app'],
  [addressOf('1-bird-1-x-1-0-AAAA'), 'its moves go on after the game has ended'],
  [addressOf(`1-bird-1-x-1-0-${'A'.repeat(64_000)}`), 'the limit is 64 kB'],
] as const) {
  test(`${address.slice(0, 36)} is refused with its cause`, async ({ player, page }) => {
    for (const one of [address, address.replace('replay', 'race')]) {
      await player.open(one);
      await expect(page.getByRole('alert')).toContainText(message);
    }
  });
}

test('a link opens after a chat app has been at it', async ({ player }) => {
  await player.open(`?fbclid=1${SNAKE.replaceAll('-', '%2D')}?utm_source=chat).`);
  await player.sees('Final score 380');
});

test('the menu opens a pasted link, and says what is wrong with a bad one', async ({
  player,
  page,
}) => {
  await player.open('');
  await player.button('Friends').tap();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await player.wait(400);
  await player.button('Open link').tap();
  // Friends has a field too.
  await player.button('Paste').waitFor();
  for (const [text, problem] of [
    ['hello', 'There is no link of ASCII Arcade in this text.'],
    [SNAKE.slice(0, 60), 'cut short'],
  ] as const) {
    await page.getByRole('textbox').fill(text);
    await player.button('Open').tap();
    await expect(page.getByRole('alert')).toContainText(problem);
  }
  await page.getByRole('textbox').fill(`Beat me! https://example.org/${SNAKE}.`);
  await player.press('Enter');
  await player.sees('Final score 380');
});

test('Back from a replay returns to the end screen, tally and all', async ({ player }) => {
  const { seed, start, end } = GAMES.find(({ id }) => id === 'duel')!;
  await player.open(`#/duel?seed=${seed}`);
  for (const games of [1, 2]) {
    await player.press(...start);
    await end(player);
    const tally = await player.text(/^Green \d, Blue \d/).textContent();
    expect(tally!.match(/\d/g)!.reduce((sum, count) => sum + Number(count), 0)).toBe(games);
    await player.choose('Replay');
    await player.button('Back').tap();
    await player.sees(tally!);
    await player.wait(400);
    await player.button('Next round').tap();
  }
});

test('a Duel that was not won beats no score', async ({ player }) => {
  await player.open('#/duel?seed=5&size=small&rival=hard&beat=1');
  await player.press('w');
  await player.wait(60_000);
  await player.sees('Mamba wins');
  await expect(player.text(/You beat/)).toHaveCount(0);
});

test('a pasted challenge opens too', async ({ player, page }) => {
  await player.open('#/open');
  await page.getByRole('textbox').fill('(https://example.org/#/snake?seed=7&beat=120).');
  await player.press('Enter');
  await player.sees('To beat 120');
});
