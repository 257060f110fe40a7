import { LEVELS } from '../../src/games/maze/rules/game';
import links from '../fixtures/links-1.json' with { type: 'json' };
import { inRooms, resume } from './bot-runs';
import { expect, test } from './fixtures';
import { FRIEND_SCREENS } from './friend-screens';
import { WAYS } from './games';
import { type Player, settingsOf } from './player';
import { PUZZLE_SCREENS } from './puzzle-screens';
import { CHAPTER_LIST, QUESTION, storeWeek, VEILED_PAUSE } from './week';

/**
 * Whatever is off the screen, cut off by the panel, too small to tap, or on top of the board or of
 * something else. A pause and a result may cover the board, and words may lie on one that fills the screen.
 */
function faults({ page }: Player) {
  return page.evaluate(() => {
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const overlap = (one: DOMRect, other: DOMRect) =>
      Math.min(
        Math.min(one.right, other.right) - Math.max(one.left, other.left),
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
      );
    const stage = document.querySelector('.stage');
    const isOpen = stage && !document.querySelector('[data-covered], [data-fills] flappy-field');
    const fills = document.querySelector('[data-fills]');
    const board = fills
      ? stage?.querySelector('text-grid')?.shadowRoot!.querySelector('.board')
      : stage;
    const parts = [
      ...document.querySelectorAll(
        ':is(.play, .problem) :is(button, input, p, .banner):not(.spoken, .spoken *)',
      ),
    ].filter(
      (one) =>
        boxOf(one).width > 1 &&
        one.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
    );
    const isDimmed = (one: Element) => one.matches('[data-covered] :is(.stats, .stage) *');
    return [...(stage ? [stage] : []), ...parts].flatMap((element) => {
      const box = boxOf(element);
      const { left, top, right, bottom, width, height } = box;
      const panel = element.closest('.panel');
      const mayCover = stage?.contains(element) || (fills && element.tagName !== 'BUTTON');
      const allowed = element.matches('.play:has(.seat) .pause') ? 12 : 1;
      const under = parts.find(
        (other) =>
          !other.contains(element) &&
          !element.contains(other) &&
          element !== stage &&
          isDimmed(other) === isDimmed(element) &&
          overlap(box, boxOf(other)) > 4,
      );
      const found = {
        outside: left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5,
        cut:
          panel && panel.scrollHeight > panel.clientHeight + 1 && bottom > boxOf(panel).bottom + 1,
        small: element.tagName === 'BUTTON' && Math.min(width, height) < 44,
        'on the board': isOpen && !mayCover && overlap(box, boxOf(board!)) > allowed,
        [`on "${under?.textContent!.trim()}"`]: under,
      };
      const name = `${element.className} "${element.textContent!.trim().slice(0, 40)}"`;
      const place = [left, top, right, bottom].map(Math.round);
      return Object.keys(found).flatMap((fault) =>
        found[fault] ? `${name} at ${place}: ${fault}` : [],
      );
    });
  });
}

const PHONES = [
  [390, 844],
  [844, 390],
  [320, 568],
];
/** A phone with the browser's bars showing, a small one on its side, and half of a split screen. */
const WINDOWS = [
  [667, 340],
  [568, 320],
  [412, 300],
];

for (const [width, height] of [...PHONES, ...WINDOWS]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce' });

    for (const { name, seeded, start, end } of WAYS) {
      test(`the board and every control of ${name} are on screen`, async ({ player }) => {
        await player.open(seeded);
        expect.soft(await faults(player)).toEqual([]);
        await player.press(...start);
        expect.soft(await faults(player)).toEqual([]);
        await player.press('p');
        expect.soft(await faults(player)).toEqual([]);
        await player.press('p');
        await end(player);
        expect(await player.phase()).toBe('over');
        expect.soft(await faults(player)).toEqual([]);
      });
    }

    test('each of the rivals fits the width, and is large enough to tap', async ({
      player,
      page,
    }) => {
      await player.open('#/rivals');
      await expect(page.locator('.rival')).toHaveCount(4);
      for (const button of await page.getByRole('button').all()) {
        await button.evaluate((one) => one.scrollIntoView({ block: 'center' }));
        await expect(button).toBeInViewport({ ratio: 0.99 });
        expect((await button.boundingBox())!.height).toBeGreaterThanOrEqual(44);
      }
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    });

    test('so they are against a rival, and while a new room waits with its tip', async ({
      player,
    }) => {
      await player.open('#/duel?rival=hard&size=small');
      expect.soft(await faults(player)).toEqual([]);
      await player.press('w');
      expect.soft(await faults(player)).toEqual([]);
      while ((await player.phase()) !== 'over') await player.wait(10_000);
      expect.soft(await faults(player)).toEqual([]);
      await resume(
        player,
        inRooms(({ room }) => !!room.tip?.includes('twin'), width > height ? 'wide' : 'tall'),
      );
      await player.sees(/come out of its twin/);
      expect.soft(await faults(player)).toEqual([]);
    });

    test('so they are in a veiled pause, and in the question before a way is shown', async ({
      player,
      page,
    }) => {
      await storeWeek(player);
      await player.open(VEILED_PAUSE);
      await player.sees('Paused');
      await expect(page.locator('.stage text-grid')).toBeHidden();
      expect.soft(await faults(player)).toEqual([]);
      await player.open(QUESTION);
      await expect(page.locator('.problem button')).toHaveText(['Show me', 'Play myself']);
      expect.soft(await faults(player)).toEqual([]);
    });

    test("so they are in the puzzles' hints, reviews and cards", async ({ player }) => {
      for (const [name, reach] of Object.entries(PUZZLE_SCREENS)) {
        await player.forget();
        await reach(player);
        expect.soft(await faults(player), name).toEqual([]);
      }
    });

    test('where people and storages are joined, all fits the width and is large enough to tap', async ({
      player,
      page,
    }) => {
      for (const [name, reach] of Object.entries(FRIEND_SCREENS)) {
        await player.forget();
        await reach(player);
        const misfits = await page.getByRole('button').evaluateAll(
          (all, screenWidth) =>
            all.flatMap((button) => {
              const { left, right, width, height } = button.getBoundingClientRect();
              const fits = left >= 0 && right <= screenWidth && Math.min(width, height) >= 44;
              return fits ? [] : [button.textContent];
            }),
          width,
        );
        expect.soft([...misfits, ...(await faults(player))], name).toEqual([]);
        expect.soft(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(width);
      }
    });

    test("Maze's chapters fit the width, and each level is large enough to tap", async ({
      player,
      page,
    }) => {
      await storeWeek(player);
      await player.open(CHAPTER_LIST);
      const tiles = page.locator('.levels a:has(.thumbnail)');
      await expect(tiles).toHaveCount(LEVELS.length);
      const misfits = await tiles.evaluateAll(
        (all, screenWidth) =>
          all.flatMap((tile) => {
            const { left, right, width, height } = tile.getBoundingClientRect();
            const spills = tile.scrollWidth > tile.clientWidth;
            const fits = left >= 0 && right <= screenWidth && Math.min(width, height) >= 44;
            return fits && !spills ? [] : [tile.textContent];
          }),
        width,
      );
      expect(misfits).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });

    test('so they are in invitations, replays and races', async ({ player, page }) => {
      for (const { code, steps } of links) {
        await player.open(`#/replay/${code}`);
        expect.soft(await faults(player)).toEqual([]);
        await player.button('Watch').press('Enter');
        await page.getByRole('slider').fill(String(steps));
        expect.soft(await faults(player)).toEqual([]);
        await player.button('Beat this').tap();
        await page.locator('play-screen').waitFor();
        expect.soft(await faults(player)).toEqual([]);
        await player.press('w', 'ArrowUp', '0', '0', '0');
        expect.soft(await faults(player)).toEqual([]);
      }
    });
  });
}

test("the buttons under a maze's result stand in rows of one height", async ({ player, page }) => {
  await player.open('#/maze?level=1');
  await player.press('w');
  await player.wait(2000);
  const tops = await page
    .locator('.panel button')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect([tops.length, new Set(tops).size]).toEqual([4, 2]);
});

for (const [width, height, share] of [
  [390, 844, 0.7],
  [390, 664, 0.7],
  [375, 553, 0.7],
  [844, 390, 0.6],
] as const) {
  test(`at ${width} x ${height} a new Snake's board takes ${share} of the screen`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open('#/snake');
    const board = (await page.locator('.board').boundingBox())!;
    expect((board.width * board.height) / (width * height)).toBeGreaterThanOrEqual(share);
  });
}

for (const [width, height] of PHONES) {
  test(`at ${width} x ${height} a seed's Snake board is square and fills the shorter side`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open('#/snake?seed=1');
    const board = (await page.locator('.board').boundingBox())!;
    expect(board.width).toBeCloseTo(board.height, 0);
    expect(board.width).toBeGreaterThanOrEqual(Math.min(width, height) - 13);
  });
}

for (const [width, height] of [...PHONES, ...WINDOWS]) {
  test(`at ${width} x ${height} two friends have equal pads from the start, and nothing moves`, async ({
    player,
    page,
  }) => {
    const places = () =>
      page
        .locator('.pad, .board')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await page.setViewportSize({ width, height });
    await player.store(settingsOf({ pad: true }));
    await player.open('#/duel?seed=1');
    const before = await places();
    const pads = await page.locator('.pad').all();
    const [green, blue] = await Promise.all(pads.map((pad) => pad.boundingBox()));
    expect([green!.width, green!.height]).toEqual([blue!.width, blue!.height]);
    expect.soft(await faults(player)).toEqual([]);
    await player.press('w', 'ArrowUp');
    await player.wait(1700);
    expect([await places(), await faults(player)]).toEqual([before, []]);
  });
}

for (const [width, height] of WINDOWS.slice(1)) {
  test.describe(`in a window of ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce' });

    test('the instructions are in view, and the five flaps in one row', async ({
      player,
      page,
    }) => {
      for (const id of ['bird', 'feathers']) {
        await player.open(`#/${id}?daily=today`);
        await expect(page.locator('.goal')).toBeInViewport({ ratio: 1 });
        const tops = await page
          .locator('.flaps button')
          .evaluateAll((all) => all.map((flap) => flap.getBoundingClientRect().top));
        expect(tops).toEqual(Array(5).fill(tops[0]));
      }
    });

    test('all is in reach with the pad, from the instructions to Share', async ({
      player,
      page,
    }) => {
      await player.store(settingsOf({ pad: true }));
      for (const { seeded, start, end } of WAYS.filter(({ id }) => /snake|duel/.test(id))) {
        await player.open(seeded);
        await expect(page.locator('.goal')).toBeInViewport({ ratio: 1 });
        expect.soft(await faults(player)).toEqual([]);
        await player.press(...start);
        await end(player);
        await expect(player.button('Share')).toBeInViewport({ ratio: 1 });
        expect.soft(await faults(player)).toEqual([]);
      }
    });
  });
}
