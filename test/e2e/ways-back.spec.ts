// A button leads where it says, and every screen has a way back without the browser's own.
import { checksum } from '../../src/core/checksum';
import { encodeRun } from '../../src/core/links/links';
import { feathers } from '../../src/games/feathers/rules/game';
import links from '../fixtures/links-1.json' with { type: 'json' };
import full from '../fixtures/storage-2-full.json' with { type: 'json' };
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { play } from '../unit/helpers';
import { expect, test } from './fixtures';
import { NOON, type Player } from './player';

const DAILY = '#/feathers?daily=today';
const [best, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(20260615, choose));
const FRIENDS_DAILY = encodeRun(
  feathers,
  play(feathers, {}, 20260615, 30, (_, turn) => [best.flaps[turn]]).run,
);

const RESULT = `${fair.flight.score} of ${fair.par} stars`;

const hashOf = ({ page }: Player) => new URL(page.url()).hash;

/** Stands for More on the menu's card of Maze, which is not the only button of that name. */
const MORE_MAZE = 'More of Maze';

/** Taps a button or a link, once the guard against double taps would let it through. */
async function use(player: Player, name: string | RegExp) {
  const { page } = player;
  await player.wait(2000);
  if (await page.locator('play-screen').count()) await player.reveal(name);
  const control =
    name === MORE_MAZE
      ? player.card('Maze').getByRole('button', { name: 'More' })
      : player.button(name).or(player.link(name));
  const element = (await control.first().elementHandle())!;
  await element.tap();
  await expect
    .poll(() => element.evaluate((one) => !one.isConnected || !!document.querySelector('dialog')))
    .toBe(true);
  // A dialog's button is gone before the next screen is there.
  await expect
    .poll(() => page.evaluate(() => document.querySelector('arcade-app').hasArrived))
    .toBe(true);
  await page.locator('arcade-app main').waitFor();
}

async function flyDaily(player: Player) {
  await player.open(DAILY);
  await player.press(...fair.flaps.map(String));
  await player.sees(RESULT);
}

/** From the menu: the controls that lead to a screen, and the one that leads back from it. */
const JOURNEYS: Record<string, [there: (string | RegExp)[], back: string]> = {
  Settings: [['Settings'], 'Menu'],
  Friends: [['Friends'], 'Menu'],
  'Open link': [['Friends', 'Open link'], 'Friends'],
  Records: [['Records'], 'Menu'],
  'a game': [['Flappy'], 'Menu'],
  'a daily from the calendar': [['Records', 'Play Flappy'], 'Back'],
  "a day's result": [['Records', /^Result of/], 'Back'],
  'a replay': [['Records', 'Replay'], 'Back'],
  'a race of a record': [['Records', 'Race'], 'Back'],
  'a race from a replay': [['Records', 'Replay', /^(Beat|Match) this$/], 'Back'],
  practice: [['Records', 'Replay', 'Play from here'], 'Back'],
  'a watched game': [['Flappy', 'Daily', 'Watch'], 'Play myself'],
  'a level': [[MORE_MAZE, /^2 Figure/], 'Levels'],
  'the editor': [[MORE_MAZE, 'Draw a level'], 'Levels'],
};

test('every screen has a way back to the one before it', async ({ player, page }) => {
  await page.clock.setSystemTime(new Date('2026-12-27T12:00Z'));
  const dailies = Object.entries(full).filter(([key]) => !key.includes('days/flappy'));
  await player.store(Object.fromEntries(dailies));
  for (const [screen, [there, back]] of Object.entries(JOURNEYS)) {
    await player.open('#/');
    for (const name of there.slice(0, -1)) await use(player, name);
    const before = hashOf(player);
    await use(player, there.at(-1)!);
    expect(hashOf(player), screen).not.toBe(before);
    await use(player, back);
    expect(hashOf(player), screen).toBe(before);
  }
});

test('a pasted link leads back to the field that it was pasted into', async ({ player, page }) => {
  await player.open('');
  await use(player, 'Friends');
  await use(player, 'Open link');
  await page.getByRole('textbox').fill(`#/replay/${links[0].code}`);
  await player.press('Enter');
  await use(player, 'Back');
  await player.sees('Open link');
});

test('Play again on a past day that was played on its date gives that day again', async ({
  player,
  page,
}) => {
  await flyDaily(player);
  await page.clock.setSystemTime(NOON.getTime() + 86_400_000);
  await player.open('#/feathers?daily=2026-06-15');
  await player.press(...fair.flaps.map(String));
  await player.wait(2000);
  await player.choose('Play again');
  await player.sees('Daily of Mon, Jun 15, a past day: no points');
});

test("a daily's result can be seen and shared again, from its screen and from the calendar", async ({
  player,
  page,
}) => {
  await page.addInitScript('navigator.share = async ({ text }) => { window.shared = text; }');
  await flyDaily(player);
  for (const [address, control] of [
    [DAILY, 'Result'],
    ['#/records', 'Result of Feathers'],
  ]) {
    await player.open(address);
    await use(player, control);
    await player.sees(RESULT);
    await player.wait(400);
    await player.button('Share').tap();
    if (address === DAILY) await player.skipName();
    await expect
      .poll(() => page.evaluate('window.shared'))
      .toContain(`Day's result: ${RESULT} in 0:00, 2 points`);
  }
});

test('Show me leads back to the result, and opens at its own turn a second time', async ({
  player,
}) => {
  const turn = fair.costs.findIndex(Boolean) + 1;
  await flyDaily(player);
  await use(player, 'Show me');
  await player.wait(400);
  await player.page.getByRole('dialog').getByRole('button', { name: 'Show me' }).tap();
  await player.sees(`Turn ${turn} of 30`);
  await player.press('f', 'f');
  await player.sees(`Turn ${turn + 2} of 30`);
  await use(player, 'Back');
  await use(player, 'Show me');
  await player.sees(`Turn ${turn} of 30`);
  expect(await player.phase()).toBe('playing');
});

test('Back from practice returns to the same step of the replay', async ({ player, page }) => {
  await player.watch(`#/replay/${links[0].code}`);
  await page.getByRole('slider').fill('40');
  await use(player, 'Play from here');
  await use(player, 'Back');
  await expect(page.getByRole('slider')).toHaveValue('40');
});

test("Play myself, from a friend's replay of today's course or a past day's Watch, is that daily", async ({
  player,
}) => {
  await player.open(`#/replay/${FRIENDS_DAILY}`);
  await use(player, 'Watch');
  await use(player, 'Show me');
  await use(player, 'Play myself');
  await player.sees("Today's daily");
  await player.sees('No points, since the way was shown');

  await player.open('#/snake?daily=2026-06-01');
  await use(player, 'Watch');
  await use(player, 'Play myself');
  await player.sees('Daily of Mon, Jun 1, a past day: no streak');
});

test('going to and fro between the editor and its level adds nothing to the history', async ({
  player,
  page,
}) => {
  await player.open('');
  for (const name of [MORE_MAZE, 'Draw a level', 'Play']) await use(player, name);
  for (let times = 0; times < 3; times++)
    for (const name of ['Edit', 'Play']) await use(player, name);
  for (let backs = 0; backs < 3; backs++) await page.goBack();
  await player.seesMenu();
});

for (const [which, depth] of [
  ['shorter than the way back', 9],
  ['long enough, but all ahead', 3],
] as const) {
  test(`Menu works in a restored session whose history is ${which} (a stand-in)`, async ({
    player,
    page,
  }) => {
    await player.open('#/settings');
    await page.evaluate(async (depth) => {
      history.replaceState({ depth }, '');
      for (let entry = 0; entry < 3; entry++) history.pushState(null, '', '#/open');
      await new Promise((arrived) => {
        addEventListener('popstate', arrived);
        history.go(-3);
      });
    }, depth);
    await player.button('Menu').press('Enter');
    await player.wait(600);
    await player.seesMenu();
    await use(player, 'Records');
  });
}

test('a list in Records is still unfolded after a replay from it', async ({ player, page }) => {
  const bests = Object.entries(full).filter(([key]) => key.includes('/best/maze/'));
  const [key, text] = bests[0];
  const paces = ['turns', 'relaxed', 'normal', 'fast'].map((pace) => [
    key.replace(/pace=\w+/, `pace=${pace}`),
    text.replace(/"pace":"\w+"/, `"pace":"${pace}"`),
  ]);
  await player.store(Object.fromEntries(paces));
  await player.open('#/records');
  await page.locator('summary', { hasText: 'in turns' }).tap();
  await use(player, 'Replay');
  await use(player, 'Back');
  await expect(player.button('Replay')).toBeInViewport();
});

test('a link from a newer release says that it will open after an update', async ({
  player,
  page,
}) => {
  await player.open('#/open');
  await page.getByRole('textbox').fill(`#/replay/9-later-${checksum('9-later')}`);
  await player.press('Enter');
  await player.sees('This link needs an update');
  await expect(player.button('Reload')).toBeVisible();
});

test('Back on the screen at which the app was opened leads to the menu', async ({ player }) => {
  await player.open('#/install');
  await player.button('Back').tap();
  await player.seesMenu();
});
