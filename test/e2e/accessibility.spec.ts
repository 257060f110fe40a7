import { AxeBuilder } from '@axe-core/playwright';
import links from '../fixtures/links-1.json' with { type: 'json' };
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { DESKTOP, expect, test } from './fixtures';
import { FRIEND_SCREENS } from './friend-screens';
import { WAYS } from './games';
import { PUZZLE_SCREENS } from './puzzle-screens';
import { finishFeathers, finishMaze, FRIDAY } from './puzzles';
import type { Player } from './player';
import { storeWeek, VEILED_PAUSE, WEEK_SCREENS } from './week';

test.use({ reducedMotion: 'reduce' });

/** axe needs timers that run, and the game needs its own to stand still. */
const LEND_AXE_A_TIMER = () => {
  const frozen = window.setTimeout;
  window.setTimeout = ((callback: () => void, delay = 0) => {
    if (delay > 0) return frozen(callback, delay);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = callback;
    port2.postMessage(0);
  }) as typeof setTimeout;
};

async function audit({ page }: Player) {
  await page.evaluate(LEND_AXE_A_TIMER);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

for (const colorScheme of ['dark', 'light'] as const) {
  test.describe(`no axe violations in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('among friends, and in the puzzles of the week', async ({ player }) => {
      await storeWeek(player);
      for (const address of Object.values(WEEK_SCREENS)) {
        await player.open(address);
        await audit(player);
      }
    });

    test('in a resumed daily, and in the question before Show me', async ({ player, page }) => {
      await storeWeek(player);
      await player.open(VEILED_PAUSE);
      await player.press('p');
      await player.sees('Turn 3 of 30');
      await audit(player);
      await player.press('p');
      await player.wait(400);
      await player.choose('Show me');
      await page.getByRole('dialog').getByRole('button', { name: 'Show me' }).waitFor();
      await audit(player);
    });

    for (const [name, reach] of Object.entries({ ...PUZZLE_SCREENS, ...FRIEND_SCREENS })) {
      test(`in ${name}`, async ({ player }) => {
        await reach(player);
        await audit(player);
      });
    }

    test('on the pages', async ({ player }) => {
      const settings = {
        format: 1,
        data: { theme: 'system', sound: true, vibration: true, pad: true },
      };
      await player.store({
        ...format1,
        'ascii-arcade/settings': settings,
        'ascii-arcade/run/bird/own': 'junk',
      });
      for (const address of [
        '#/',
        '#/records',
        '#/settings',
        '#/open',
        '#/nothing',
        '#/snake?pace=fast',
        '#/maze',
        '#/maze?level=24&pace=turns',
        '#/editor',
        '#/rivals',
        `#/replay/${links[0].code}`,
        `#/race/${links[0].code}`,
      ]) {
        await player.open(address);
        await audit(player);
      }
    });

    test('in replays, and when sharing one', async ({ player, page }) => {
      for (const { code } of links) {
        await player.watch(`#/replay/${code}`);
        await player.button('Pause').tap();
        await audit(player);
      }
      await player.button('Share').tap();
      await page.getByRole('dialog').waitFor();
      await audit(player);
    });

    test("on the day's cards, behind More, and on the menu through the day", async ({
      player,
      page,
    }) => {
      await page.clock.setSystemTime(FRIDAY);
      for (const finish of [finishFeathers, finishMaze]) {
        await player.open('');
        await audit(player);
        await finish(player);
        await audit(player);
        // Maze is finished at par, where its card has room for all its buttons.
        if (finish === finishMaze) continue;
        await player.button('More').tap();
        await page.getByRole('dialog').waitFor();
        await audit(player);
      }
      await player.open('');
      await player.sees('New puzzles at midnight');
      await audit(player);
    });

    for (const { name, seeded, start, end } of WAYS) {
      test(`in each phase of ${name}`, async ({ player, page }) => {
        await player.open(seeded);
        await audit(player);
        await player.button('Options').tap();
        await page.getByRole('dialog').waitFor();
        await audit(player);
        await player.open(seeded);
        for (const keys of [start, ['p'], ['p']]) {
          await player.press(...keys);
          await audit(player);
        }
        await end(player);
        await audit(player);
      });
    }
  });
}

for (const [title, address] of [
  ['ASCII Bird', '#/bird?seed=5'],
  ['Gauntlet', '#/bird?seed=5&gauntlet=on'],
] as const)
  test(`${title} can be played to 20 from its spoken words alone`, async ({ player, page }) => {
    const RISES = [
      [-1, -1],
      [1, 0],
      [1, 1],
      [2, 1],
      [2, 2],
    ];
    const survives = (height: number, flown: number, gaps: number[][], flap: number): boolean => {
      for (const rise of RISES[flap]!) {
        [height, flown] = [Math.min(10, height + rise), flown + 1];
        if (
          height < 1 ||
          gaps.some(([ahead, low, high]) => ahead === flown && (height < low! || height > high!))
        )
          return false;
      }
      return flown >= 10 || RISES.some((_, next) => survives(height, flown, gaps, next));
    };

    await player.open(address);
    let points = 0;
    for (let turn = 0; turn < 100 && points < 20; turn++) {
      const words = await page.getByRole('status').ariaSnapshot();
      const height = Number(/Height (\d+)/.exec(words)![1]);
      const gaps = [...words.matchAll(/In (\d+), gap (\d+) to (\d+)/g)].map((match) =>
        match.slice(1).map(Number),
      );
      points = Number(/(\d+) points/.exec(words)![1]);
      const flaps = height > 5 ? [0, 1, 2, 3, 4] : [1, 2, 3, 4, 0];
      await player.press(String(flaps.find((flap) => survives(height, 0, gaps, flap))));
    }
    expect(points).toBeGreaterThanOrEqual(20);
  });

test('Snake announces score, pause and result, and its board is not read out', async ({
  player,
  page,
}) => {
  await player.open('#/snake');
  expect(await page.locator('.stage').ariaSnapshot()).toBe('');
  await player.press('w');
  await expect(page.getByRole('status')).toHaveText('0 points');
  await player.press('p');
  await expect(page.getByRole('status')).toHaveText('Paused');
  await player.press('p');
  await player.wait(6000);
  expect((await page.getByRole('status').ariaSnapshot()).split('\n')).toEqual([
    '- status:',
    '  - paragraph: You hit the wall',
    '  - paragraph: Final score 0',
    '  - paragraph: 100 more for Bronze',
  ]);
});

async function checkLargeText({ page }: Player, screen: string) {
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(320);
  for (const button of await page.locator('button:visible:not(.spoken *)').all()) {
    await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await expect(button, screen).toBeInViewport({ ratio: 0.95 });
  }
}

test('at 200% text nothing sticks out sideways, and every button can be reached', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await storeWeek(player);
  for (const address of [
    ...Object.values(WEEK_SCREENS),
    '#/settings',
    '#/open',
    '#/editor',
    '#/maze?level=24&pace=turns',
    `#/replay/${links[0].code}`,
    `#/race/${links[0].code}`,
    '#/maze',
    '#/rivals',
    ...WAYS.map(({ own }) => own),
  ]) {
    await player.open(address);
    await checkLargeText(player, address);
  }
});

for (const [name, reach] of Object.entries({ ...PUZZLE_SCREENS, ...FRIEND_SCREENS })) {
  test(`at 200% text the same holds in ${name}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await reach(player);
    await checkLargeText(player, name);
  });
}

test('the menu can be zoomed', async ({ player, page }) => {
  await player.open('');
  await player.down(180, 700, 0);
  await player.down(210, 700, 1);
  for (let move = 0; move < 6; move++) await player.move([0, -15, 0], [1, 15, 0]);
  await expect.poll(() => page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('in forced colours the snake still stands out from the board', async ({ player, page }) => {
    await page.emulateMedia({ forcedColors: 'active' });
    await player.open('#/snake');
    const paint = (selector: string, part?: string) =>
      page
        .locator(selector)
        .evaluate((element, part) => getComputedStyle(element, part).backgroundColor, part);
    expect(await paint('.head', '::before')).not.toBe(await paint('.board'));
  });

  test('the keyboard alone goes from the menu through a game and back', async ({
    player,
    page,
  }) => {
    await player.open('');
    await player.press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await expect(page.locator('.play')).toBeFocused();
    await player.press('Tab', 'Enter');
    await expect(player.button('size medium')).toBeFocused();
    await player.press('Enter');
    await expect(player.button('size large')).toBeFocused();
    await expect(player.button('size large')).toHaveCSS('outline-style', 'solid');
    await player.press('Escape');
    await expect(player.button('Options')).toBeFocused();
    await player.press('w');
    await expect(page.locator('.play')).toBeFocused();
    await player.wait(6000);
    await expect(player.button('Play again')).toBeFocused();
    await player.press('Escape');
    await expect(page.getByRole('link', { name: 'Snake', exact: true })).toBeFocused();
  });
});
