// What stays tappable stays in place. A pause or a result replaces all the buttons at once, and the
// input guard answers for those (double-taps.spec.ts); after it, the controls are back where they were.
import links from '../fixtures/links-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { type Player, settingsOf } from './player';

type Places = Record<string, string>;

/** The box of the board and of every control in view, by name. A button that steps through values has the option's. */
const placesOn = ({ page }: Player, within: string): Promise<Places> =>
  page
    .locator(`${within} :is(button, a, input, .stage):visible:not(.spoken *)`)
    .evaluateAll((controls) =>
      Object.fromEntries(
        controls.map((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const seat = control.closest('.seat')?.className ?? '';
          const named =
            control.closest('label') ?? control.querySelector('.option small') ?? control;
          const name = control.matches('.stage')
            ? 'the board'
            : (control.ariaLabel ?? named.textContent!.trim());
          const role = control.matches('.toggle')
            ? 'Play or Pause'
            : name.replace('Unmute', 'Mute');
          return [seat + role, [x + scrollX, y + scrollY, width, height].map(Math.round).join()];
        }),
      ),
    );

/** Gives a check that every control is where it was when the check first saw it. */
function watchPlaces(player: Player, screen: string, within = 'main') {
  let first: Places = {};
  return async (moment: string) => {
    const now = await placesOn(player, within);
    expect(now).not.toEqual({});
    first = { ...now, ...first };
    expect.soft(first, `${screen}, ${moment}`).toMatchObject(now);
  };
}

async function playThrough(player: Player, address: string, game: (typeof GAMES)[number]) {
  await player.open(address);
  const check = watchPlaces(player, address);
  await check('ready');
  await player.press(...game.start);
  await check('after the first move');
  await player.press('p');
  const checkPause = watchPlaces(player, address);
  await checkPause('paused');
  await player.button('Mute').or(player.button('Unmute')).press('Enter');
  await checkPause('muted');
  await player.press('p');
  await check('resumed');
  if ((await player.phase()) === 'countdown') await player.wait(1550);
  await check('playing');
}

const gameOf = (address: string) => GAMES.find(({ id }) => address.startsWith(`#/${id}?`))!;

const STEERED = [
  '#/snake?daily=2026-06-01',
  '#/snake?rooms=on',
  '#/feast?seed=689',
  '#/maze?level=1&pace=turns',
  '#/duel?seed=1',
  '#/duel?rival=easy',
];
const FLOWN = [
  '#/bird?seed=1',
  '#/bird?gauntlet=on',
  '#/feathers?daily=2026-06-01',
  '#/flappy?seed=1',
];

for (const [width, height] of [
  [390, 844],
  [375, 553],
  [568, 320],
] as const) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: 'reduce' });

    for (const [pad, addresses] of [
      [false, [...STEERED, ...FLOWN]],
      [true, STEERED],
    ] as const) {
      test(`no control moves during a game ${pad ? 'with' : 'without'} the pad`, async ({
        player,
      }) => {
        await player.store(settingsOf({ pad }));
        for (const address of addresses) await playThrough(player, address, gameOf(address));
      });
    }

    test('nor while options are stepped through, or a hint is shown', async ({ player, page }) => {
      await player.store(settingsOf({ pad: true }));
      for (const address of ['#/snake', '#/duel?rival=easy', '#/bird']) {
        await player.open(address);
        await player.button('Options').tap();
        await player.wait(400);
        const check = watchPlaces(player, address, 'dialog');
        await check('ready');
        for (const button of await page.locator('.option').all()) {
          await button.tap();
          await check(await button.innerText());
        }
      }
      await player.open('#/bird?seed=1');
      const check = watchPlaces(player, 'a hint');
      await check('ready');
      await player.button('Hint').tap();
      await player.wait(400);
      await player.button('Show hint').tap();
      await expect(player.button('Hint')).toHaveAttribute('aria-pressed', 'true');
      await check('shown');
    });

    test('nor in a replay, in Settings or under a bad link', async ({ player, page }) => {
      const { code, steps } = links[0]!;
      await player.watch(`#/replay/${code}`);
      const checkReplay = watchPlaces(player, 'a replay');
      await checkReplay('playing');
      await player.press('p');
      await checkReplay('paused');
      await page.getByRole('slider').fill(String(steps));
      await checkReplay('at its end');

      await player.open('#/settings');
      const checkSettings = watchPlaces(player, 'Settings');
      await checkSettings('opened');
      for (const label of ['Sound', 'On-screen pad', 'dark']) await page.getByLabel(label).tap();
      await checkSettings('changed');

      await player.open('#/open');
      const checkLink = watchPlaces(player, 'Open link');
      await checkLink('opened');
      await page.getByRole('textbox').fill('hello');
      await player.tap('Open');
      await expect(page.getByRole('alert')).not.toBeEmpty();
      await checkLink('refused');
    });
  });
}

test("Duel's options keep their place as two friends' pads give way to one", async ({ player }) => {
  await player.store(settingsOf({ pad: true }));
  await player.open('#/duel?rival=friend');
  await player.button('Options').tap();
  await player.wait(400);
  const before = await player.button('rival a friend').boundingBox();
  await player.tap('rival a friend');
  expect(await player.button('rival Noodle').boundingBox()).toEqual(before);
});
