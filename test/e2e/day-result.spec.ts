// What counts on a day's puzzle, and that nothing which was earned or made is lost on the way.
import { dailySetup } from '../../src/data/courses';
import { movesFor } from '../tools/dailies';
import { centreOf, draftTexts, field, openWith } from './editing';
import { expect, test } from './fixtures';
import type { Player } from './player';
import {
  addressIn,
  closeProfiles,
  finish,
  go,
  MONDAY,
  newProfile,
  SHARE_SHEET,
  shared,
  use,
} from './profiles';

const PUZZLES = [
  { game: 'feathers', title: 'Feathers' },
  { game: 'maze', title: 'Maze' },
];
const NO_POINTS =
  'Once you have seen it, this puzzle gives you no points. A finish without it gives up to 3.';
const CLOSED = 'No points, since the way was shown';
const AT_PAR = /^Day's result par in \d+:\d\d, 3 points$/;
const NOT_SAVED = 'This result was not saved: storage is full or blocked.';

const keysAtPar = (game: string) =>
  movesFor(game, MONDAY, 'par').map((move) => (game === 'maze' ? 'wdsa' : '01234')[move]!);
const board = ({ page }: Player) => page.locator('.stage text-grid');
const dialog = ({ page }: Player) => page.getByRole('dialog');
const ghosts = ({ page }: Player) => page.locator('.ghost-snake');
const reaches = ({ page }: Player, phase: string) =>
  expect(page.locator('.play')).toHaveAttribute('data-phase', phase);

async function openDaily(player: Player, game: string, day = 'today') {
  await player.open(`#/${game}?daily=${day}`);
  await board(player).waitFor({ state: 'attached' });
}

/** Below par it stands behind More. */
async function playAgain(player: Player) {
  await player.wait(2000);
  await player.choose('Play again');
}

/** A stand-in, since a headless browser never hides a page. */
const setHidden = ({ page }: Player, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** Lets time pass without drawing each frame of it. */
const think = ({ page }: Player, seconds: number) => page.clock.fastForward(seconds * 1000);

test.beforeEach(async ({ page, player }) => {
  await player.page.clock.setSystemTime(`${MONDAY}T12:00Z`);
  await page.addInitScript(SHARE_SHEET);
});
test.afterEach(closeProfiles);

test.describe('the time', () => {
  test('runs over tries and reloads, and is on the card and in the message', async ({ player }) => {
    await openDaily(player, 'maze');
    await think(player, 20);
    await finish(player, 'maze', MONDAY, 'less');
    await player.sees(/^Day's result \d+ steps in 0:20, [12] points?$/);
    await playAgain(player);
    await think(player, 30);
    await player.reload();
    await reaches(player, 'ready');
    await think(player, 20);
    await finish(player, 'maze', MONDAY, 'par');
    // The card shows the board too, so the 2.4 seconds in front of it count.
    const result = 'par in 1:12, 3 points';
    await player.sees(`Day's result ${result}`);
    expect((await shared(player, 'Ana')).split('\n')).toContain(`Day's result: ${result}`);

    await playAgain(player);
    await think(player, 60);
    await finish(player, 'maze', MONDAY, 'par');
    await player.sees(`Day's result ${result}`);
  });

  for (const { game, title } of PUZZLES) {
    test(`stands still while ${title} is paused, hidden or left`, async ({ player }) => {
      const [first, ...rest] = keysAtPar(game);
      await openDaily(player, game);
      await think(player, 1);
      await setHidden(player, true);
      await think(player, 100);
      await setHidden(player, false);
      await think(player, 2);
      await player.press(first!, 'p');
      await reaches(player, 'paused');
      await think(player, 200);
      await player.press('p');
      await think(player, 4);
      await go(player, '#/');
      await think(player, 400);
      await go(player, `#/${game}?daily=today`);
      await reaches(player, 'paused');
      await think(player, 800);
      await player.press('p');
      await think(player, 8);
      await player.press(...rest);
      await player.sees("Day's result par in 0:15, 3 points");
    });
  }
});

for (const { game, title } of PUZZLES) {
  test(`a pause hides the board of ${title} only while the day's result can improve`, async ({
    player,
  }) => {
    async function pause() {
      await player.press(keysAtPar(game)[0]!, 'p');
      await reaches(player, 'paused');
    }
    await openDaily(player, game);
    await pause();
    await expect(board(player)).toBeHidden();
    await expect(player.page.locator('.stage *').filter({ visible: true })).toHaveCount(0);
    await player.reload();
    await reaches(player, 'paused');
    await expect(board(player)).toBeHidden();
    await player.press('p');
    await expect(board(player)).toBeVisible();

    await player.press(...keysAtPar(game).slice(1));
    await playAgain(player);
    await pause();
    await expect(board(player)).toBeVisible();
  });

  test(`an address at which the computer plays today's ${title} asks first`, async ({ player }) => {
    const { options, seed } = dailySetup(game, MONDAY)!;
    const address = `#/${game}?${new URLSearchParams({ ...options, seed: `${seed}`, autopilot: 'on' })}`;
    await player.open(address);
    await player.sees(`This shows a whole route. ${NO_POINTS}`);
    await expect(board(player)).toHaveCount(0);
    await use(player, 'Play myself');
    await player.sees("Today's daily");
    await expect(player.text(CLOSED)).toHaveCount(0);

    await player.open(address);
    await use(player, 'Show me');
    await player.sees('The computer is playing');
    await openDaily(player, game);
    await player.sees(CLOSED);
  });

  test(`Platinum in ${title} is the same on the card, after Result and in the message`, async ({
    player,
  }) => {
    await openDaily(player, game);
    await finish(player, game, MONDAY, 'par');
    await player.sees('Medal Platinum');
    const message = await shared(player, 'Ana');
    expect(message).toContain('Platinum medal');
    await use(player, 'Menu');
    await expect(player.card(title)).toContainText('Platinum');
    await player.wait(400);
    await player.card(title).getByRole('button', { name: 'Result' }).tap();
    await player.sees('Medal Platinum');
    expect(await shared(player)).toBe(message);
  });
}

test('a Hint asks and closes the day, and Restart gives a run with a medal but no points', async ({
  player,
}) => {
  await openDaily(player, 'maze');
  await player.press(keysAtPar('maze')[0]!, 'h');
  await player.sees(`A hint gives the next move, or says how far to undo. ${NO_POINTS}`);
  await use(player, 'Cancel');
  await reaches(player, 'playing');
  await player.press('p');
  await expect(board(player)).toBeHidden();

  await player.press('p', 'h');
  await use(player, 'Show hint');
  await player.sees(/^Hint: go /);
  await player.sees('Assisted by hints: no record');
  await use(player, 'Restart');
  await player.sees('Steps 0');
  await finish(player, 'maze', MONDAY, 'par');
  await player.sees('Medal Platinum');
  await player.sees(CLOSED);
  const message = await shared(player, 'Ana');
  expect(message.split('\n')).toContain(CLOSED);
  expect(message).not.toMatch(/\d point|assisted/i);
  await player.open('');
  await expect(player.card('Maze')).toContainText(/Platinum\s.*, no points/);
});

test('a Hint closes the day with the result that there is', async ({ player }) => {
  await openDaily(player, 'maze');
  await finish(player, 'maze', MONDAY, 'less');
  const result = await player
    .text(/^Day's result /)
    .locator('span')
    .last()
    .innerText();
  await playAgain(player);
  await player.press(keysAtPar('maze')[0]!, 'h');
  await player.sees(
    `A hint gives the next move, or says how far to undo. Once you have seen it, your day's result is final: ${result}.`,
  );
  await use(player, 'Show hint');
  await player.sees(/^Hint: go /);
  await use(player, 'Restart');
  await finish(player, 'maze', MONDAY, 'par');
  for (const words of [
    'Medal Platinum',
    `Day's result ${result}`,
    'Final, since the way was shown',
  ])
    await player.sees(words);
});

test('at par nothing asks', async ({ player }) => {
  await openDaily(player, 'maze');
  await finish(player, 'maze', MONDAY, 'par');
  await playAgain(player);
  await player.press(keysAtPar('maze')[0]!, 'h');
  await player.sees(/^Hint: go /);
  await expect(dialog(player)).toHaveCount(0);
  await player.press('p');
  await player.wait(2000);
  await player.choose('Show me');
  await player.sees(/^The green route is the best from here/);
  await player.reload();
  await player.sees(/^The green route is the best from here/);

  await player.open('#/maze?daily=today&result=on');
  await player.sees(AT_PAR);
  await expect(player.text(/^Closed/)).toHaveCount(0);
});

test("a friend's link shows no ghost until the own result is at par", async ({
  player,
  browser,
}) => {
  const ana = await newProfile(browser, player.url);
  await openDaily(ana, 'maze');
  await finish(ana, 'maze', MONDAY, 'par');
  const link = addressIn(await shared(ana, 'Ana'));

  for (const skill of ['less', 'par'] as const) {
    await player.open(link);
    await use(player, 'Match this');
    await player.sees(/^Ana: \d+ steps in 0:00$/);
    await expect(ghosts(player)).toHaveCount(0);
    await finish(player, 'maze', MONDAY, skill);
    await reaches(player, 'over');
  }
  await player.sees(AT_PAR);
  await player.open(link);
  await use(player, 'Match this');
  await expect(ghosts(player)).toHaveCount(1);
});

test("racing a friend's real-time run of today's Maze at par gives 3 points", async ({
  player,
  browser,
}) => {
  async function drive(driver: Player) {
    for (const way of movesFor('maze', MONDAY, 'par'))
      await driver.step((['up', 'right', 'down', 'left'] as const)[way]!);
  }
  const { options, seed } = dailySetup('maze', MONDAY)!;
  const ana = await newProfile(browser, player.url);
  await ana.open(`#/maze?level=${options.level}&seed=${seed}&pace=fast`);
  await ana.sees("Today's daily");
  await drive(ana);

  await player.open(addressIn(await shared(ana, 'Ana')));
  await use(player, 'Match this');
  await reaches(player, 'ready');
  await drive(player);
  await player.sees(AT_PAR);
  await player.sees('Streak 1');
  await player.open('');
  await expect(player.card('Maze')).toContainText(/Par in \d:\d\d/);
});

test.describe('on full storage', () => {
  const FILL = `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; 0`;

  test('a finished daily says that it was not saved', async ({ player, page }) => {
    await openDaily(player, 'feathers');
    await finish(player, 'feathers', MONDAY, 'par');
    await player.sees(AT_PAR);
    await expect(player.text(NOT_SAVED)).toHaveCount(0);

    await openDaily(player, 'maze');
    await page.evaluate(FILL);
    await finish(player, 'maze', MONDAY, 'par');
    await player.sees(NOT_SAVED);
  });

  test('it says so even after the notice was shown on another screen', async ({ player, page }) => {
    const notice = page.getByText('progress is not kept');
    await player.open('#/settings');
    await page.evaluate(FILL);
    await page.getByLabel('On-screen pad').tap();
    await expect(notice).toBeVisible();
    await go(player, '#/maze?daily=today');
    await finish(player, 'maze', MONDAY, 'par');
    await player.sees(NOT_SAVED);
    await expect(notice).toHaveCount(0);
  });
});

test.describe('a drawn level', () => {
  const MINE = 'Mine\n#######\n#.....#\n#o@..$#\n#.....#\n#######';
  const OTHER = 'Other\n#######\n#..2..#\n#o@..$#\n#.....#\n#######';
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  /** Key by key, since a whole level that comes at once counts as pasted, and is tidied. */
  async function type(player: Player, text: string) {
    await player.open('#/editor');
    await field(player).clear();
    await field(player).pressSequentially(text);
    await expect(field(player)).toHaveValue(text);
  }

  async function playToEnd(player: Player) {
    await player.sees('Steps 0');
    await player.press(...'ddd');
    await player.sees('3 steps');
  }

  test('that was typed with an unpaired portal is kept when another is pasted', async ({
    player,
    page,
  }) => {
    const faulty = MINE.replace('.', 'A');
    await type(player, faulty);
    await player.sees('At row 1, column 1: the portal A has no twin.');
    await page.evaluate((text) => navigator.clipboard.writeText(text), OTHER);
    await player.button('Paste').press('Enter');
    await expect(field(player)).toHaveValue(OTHER);
    expect(await draftTexts(player)).toEqual([faulty, OTHER]);
  });

  for (const [how, typed] of Object.entries({
    spaces: MINE.replaceAll('.', ' '),
    'a final Enter': `${MINE}\n`,
  })) {
    test(`that was typed with ${how} stays one draft after Copy text and Paste`, async ({
      player,
    }) => {
      await type(player, typed);
      await player.button('Copy text').press('Enter');
      await player.button('Close').press('Enter');
      // With another level on show, the field tells when the paste has arrived.
      await player.page.getByLabel('Start from').selectOption('An empty room');
      await expect(field(player)).not.toHaveValue(/^Mine/);
      await player.button('Paste').press('Enter');
      await expect(field(player)).toHaveValue(/^Mine/);
      expect(await draftTexts(player)).toHaveLength(1);
    });
  }

  test('that is started from twice is one draft', async ({ player, page }) => {
    await player.open('#/editor');
    for (let time = 0; time < 2; time++) {
      await page.getByLabel('Start from').selectOption('1 First bite');
      await player.button('Play').press('Enter');
      await player.sees('Steps 0');
      await player.button('Edit').press('Enter');
    }
    expect(await draftTexts(player)).toEqual([expect.stringMatching(/^First bite\n/)]);
  });

  test('has its best back after a wall is painted, played and undone', async ({ player }) => {
    await openWith(player, MINE);
    await use(player, 'Play');
    await playToEnd(player);
    await use(player, 'Edit');
    await player.wait(400);
    await player.tapAt(...(await centreOf(player, 2, 3)));
    await expect(field(player)).toHaveValue(/#o@#\.\$#/);
    await use(player, 'Play');
    await player.sees('Steps 0');
    await expect(player.text(/^Best/)).toHaveCount(0);
    await player.press(...'wddds');
    await player.sees('5 steps');
    await use(player, 'Edit');
    await use(player, 'Undo');
    await expect(field(player)).toHaveValue(MINE);
    await use(player, 'Play');
    await player.sees('Best 3');
  });

  test('of a friend, finished in a race and then kept, has its best', async ({
    player,
    page,
    browser,
  }) => {
    const ana = await newProfile(browser, player.url);
    await openWith(ana, MINE);
    await use(ana, 'Play');
    await playToEnd(ana);

    await player.open(addressIn(await shared(ana)));
    await use(player, 'Match this');
    await playToEnd(player);
    await use(player, 'Keep level');
    await player.open('#/maze');
    const tile = page.getByRole('link', { name: 'Mine' });
    await expect(tile).toContainText('Best 3');
    await tile.tap();
    await player.sees('Steps 0');
    await player.press(...'wddds');
    await player.sees('5 steps');
    await player.sees('Best 3');
    await expect(player.text('New best')).toHaveCount(0);
  });
});
