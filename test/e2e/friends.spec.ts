// What a friend's link shows, and what it stores.
import { shiftDay } from '../../src/data/day';
import { movesFor, type Skill } from '../tools/dailies';
import { unpackRelease } from '../tools/releases';
import { serve } from '../tools/server';
import { shortCourse } from '../../src/games/feathers/rules/short-courses';
import { flyCourse, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import {
  addressIn,
  closeProfiles,
  finish,
  MONDAY,
  newProfile,
  type Profile,
  shared,
  use,
} from './profiles';

/** On this day a player of less skill finishes Feathers, short of par. */
const FRIDAY = shiftDay(MONDAY, 4);
/** That day's map has two bands, and a route has a line in each. */
const MAP_BANDS = 2;

test.afterEach(closeProfiles);

test.describe('with one friend', () => {
  let ana: Profile, bo: Profile;
  test.beforeEach(async ({ browser, site }) => {
    [ana, bo] = [
      await newProfile(browser, site.url, 'Asia/Tokyo'),
      await newProfile(browser, site.url),
    ];
  });

  async function anaShares(game: string, day = MONDAY, name = 'Ana', skill: Skill = 'par') {
    await ana.noonOf(day);
    await ana.open(`#/${game}?daily=today`);
    await finish(ana, game, day, skill);
    return addressIn(await shared(ana, name));
  }

  async function seesPlace(inPuzzle: string, inWeek: string) {
    await bo.sees(new RegExp(`^${inPuzzle} You .* in \\d:\\d\\d$`));
    await bo.sees(`Week ${inWeek}`);
  }

  test('a newcomer who races a link of Feathers is offered the lessons, and can fly at once', async () => {
    await bo.noonOf(MONDAY);
    await bo.open(await anaShares('feathers'));
    await use(bo, 'Match this');
    await expect(bo.button('Learn first')).toBeVisible();
    await expect(bo.button('Flap 0')).toBeVisible();
  });

  test('the lessons that a race has offered lead back to that race, whatever reloads come between', async () => {
    await bo.noonOf(MONDAY);
    await bo.open(await anaShares('feathers'));
    await use(bo, 'Match this');
    await use(bo, 'Learn first');
    for (const [done, level] of [2, 3, 4, 1, 5].entries()) {
      await bo.sees(`Lesson ${done + 1} of 5: ${shortCourse(level).name}`);
      await bo.press(...flyCourse(0, onScreen, { level: String(level) }).flaps.map(String));
      await bo.reload();
      await use(bo, level < 5 ? 'Next lesson' : 'Back to the race');
    }
    await bo.sees(/^To match \d+$/);
    await expect(bo.button('Learn first')).toHaveCount(0);
  });

  test("Watch plays a friend's run at once, under their name", async () => {
    await bo.noonOf(shiftDay(MONDAY, 1));
    await bo.open(await anaShares('maze'));
    await use(bo, 'Watch');
    await expect(bo.page.locator('.message')).toContainText(/Replay of Maze, by .?Ana/);
    await expect(bo.button('Pause')).toBeVisible();
  });

  test('a better finish on a later day is told apart from the result on the day', async () => {
    await anaShares('maze', MONDAY, 'Ana', 'less');
    await ana.noonOf(shiftDay(MONDAY, 1));
    await ana.open(`#/maze?daily=${MONDAY}&result=on`);
    await ana.sees(/^Day's result/);
    await ana.open(`#/maze?daily=${MONDAY}`);
    await finish(ana, 'maze', MONDAY, 'par');
    await ana.sees(/^On the day \d+ steps in /);
  });

  test('a link that holds earlier days says what the week comes to', async () => {
    await bo.noonOf(shiftDay(MONDAY, 1));
    await bo.open(await anaShares('maze'));
    await bo.sees(/^Ana: /);
    await expect(bo.text(/^All days of the week/)).toHaveCount(0);
    await bo.open(await anaShares('maze', shiftDay(MONDAY, 1), ''));
    await bo.sees('All days of the week: 6 points');
  });

  test('a link stores nothing until Add friend, and once the day is closed the card tells where the routes parted', async () => {
    await bo.noonOf(FRIDAY);
    await bo.open(await anaShares('feathers', FRIDAY));
    await bo.sees(/^Ana: (\d+) of \1 stars$/);
    expect(Object.keys(await bo.stored()).join()).not.toContain('friend');
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await finish(bo, 'feathers', FRIDAY, 'less');
    await seesPlace('2', '2nd of 2');
    const parting = /^Ana flew another way from turn \d+/;
    await expect(bo.text(parting).or(bo.page.locator('.map polyline.other'))).toHaveCount(0);
    await bo.wait(2000);
    await bo.choose('Show me');
    await use(bo, 'Show me');
    await bo.sees(/^Mistake 1 of/);
    await bo.open('#/feathers?daily=today&result=on');
    await bo.sees(parting);
    await expect(bo.page.locator('.map polyline.other')).toHaveCount(MAP_BANDS);
    await use(bo, 'Menu');
    await expect(bo.page.getByRole('button', { name: /^Friends/ })).toHaveAccessibleName(
      /2nd of 2/,
    );
  });

  test('a sender can still be added by whoever has watched their run before racing it', async () => {
    await bo.noonOf(FRIDAY);
    await bo.open(await anaShares('feathers', FRIDAY, 'Ana', 'less'));
    await use(bo, 'Watch');
    await use(bo, 'Show me');
    await expect(bo.button('Play from here')).toBeVisible();
    await bo.reload();
    await use(bo, 'Beat this');
    await finish(bo, 'feathers', FRIDAY, 'par');
    await use(bo, 'Add friend');
    await bo.sees(/^Their week is in your table/);
  });

  test('a sender can still be added after the race that their link began', async () => {
    await bo.noonOf(FRIDAY);
    await bo.open(await anaShares('feathers', FRIDAY, 'Ana', 'less'));
    await use(bo, 'Beat this');
    await finish(bo, 'feathers', FRIDAY, 'par');
    await expect(bo.page.locator('.map polyline.other')).toHaveCount(MAP_BANDS);
    await use(bo, 'Add friend');
    await bo.sees('Their week is in your table. You are 1st of 2.');
    await use(bo, 'Your result');
    await seesPlace('1', '1st of 2');
  });

  test('a link of last week says that the week is over, and that its puzzle gives no points', async () => {
    const link = await anaShares('feathers');
    await bo.noonOf(shiftDay(MONDAY, 7));
    await bo.open(link);
    await use(bo, 'Add friend');
    await bo.sees('That week is over.');
    await use(bo, 'Match this');
    await finish(bo, 'feathers', MONDAY, 'par');
    await bo.sees('A past day: no points');
  });

  test('a link of last week tells the place of a player who took part', async () => {
    await bo.open('#/maze?daily=today');
    await finish(bo, 'maze', MONDAY, 'less');
    const link = await anaShares('feathers');
    await bo.noonOf(shiftDay(MONDAY, 7));
    await bo.open(link);
    await use(bo, 'Add friend');
    await bo.sees('That week is over. You were 2nd of 2.');
  });

  test("a link's buttons are in view without scrolling, on a phone held either way", async () => {
    await bo.open(await anaShares('feathers', MONDAY, 'Wilhelmina M'));
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [667, 375],
      [844, 390],
    ] as const) {
      await bo.page.setViewportSize({ width, height });
      const footer = (await bo.page.locator('footer').boundingBox())!;
      for (const name of ['Match this', 'Add friend', 'This is me']) {
        const button = (await bo.button(name).boundingBox())!;
        expect(button.y + button.height, `${name} at ${width} x ${height}`).toBeLessThanOrEqual(
          footer.y + 1,
        );
      }
    }
  });

  test('the card and the menu give the place of the best finish, and none before a finish', async () => {
    await bo.noonOf(FRIDAY);
    await bo.open(await anaShares('feathers', FRIDAY));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await bo.sees(/^Turn 1 of/);
    await bo.wait(2000);
    await bo.open('');
    await expect(bo.card('Feathers').locator('p')).toHaveText(/Catch the stars\.$/);
    await bo.open('#/feathers?daily=today');
    await finish(bo, 'feathers', FRIDAY, 'less');
    await use(bo, 'Menu');
    await expect(bo.card('Feathers').locator('p')).toHaveText(/stars in 0:02, 2nd of 2$/);

    // Ana took no time at all, so she stays ahead at par.
    await bo.open('#/feathers?daily=today');
    await finish(bo, 'feathers', FRIDAY, 'par');
    await seesPlace('2', '2nd of 2');
    await use(bo, 'Menu');
    await expect(bo.card('Feathers').locator('p')).toHaveText(/Par in 0:04, 2nd of 2$/);
  });

  test('a hint that would cost points says so', async () => {
    await bo.open(await anaShares('maze'));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await bo.sees('Steps 0');
    await bo.press('wdsa'[movesFor('maze', MONDAY, 'par')[0]!]!, 'h');
    await bo.sees(
      'A hint gives the next move, or says how far to undo. Once you have seen it, this puzzle gives you no points. A finish without it gives up to 3.',
    );
  });

  test('in Maze a friend is a ghost only after the player has agreed to be shown', async () => {
    await bo.open(await anaShares('maze'));
    await use(bo, 'Add friend');
    await use(bo, 'Match this');
    await bo.sees('Steps 0');
    await expect(bo.page.locator('.ghost-snake')).toHaveCount(0);
    await finish(bo, 'maze', MONDAY, 'less');
    await use(bo, 'More');
    await use(bo, 'Race friends');
    await bo.sees(
      /^This shows a whole route\. Once you have seen it, your day's result is final: \d+ steps/,
    );
    await use(bo, 'Show me');
    await expect(bo.page.locator('.ghost-snake')).toHaveCount(1);
  });

  test('a link from tomorrow shows no board and no result', async () => {
    await bo.open(await anaShares('feathers', shiftDay(MONDAY, 1)));
    await bo.sees(/Come back on that day/);
    await expect(bo.page.locator('svg, text-grid').or(bo.text(/stars/))).toHaveCount(0);
  });

  test('a name stays text, and a friend can be renamed and removed', async () => {
    await bo.open(await anaShares('feathers', MONDAY, '<i>\u202eمحمد'));
    await use(bo, 'Add friend');
    await use(bo, 'Friends');
    await expect(bo.page.getByRole('rowheader').first()).toHaveText('<i>محمد');
    await bo.text('Your friends').tap();
    await bo.wait(400);
    await bo.text('Rename, merge or remove').tap();
    await bo.page.getByLabel('Name', { exact: true }).fill('Ana');
    await use(bo, 'Rename');
    await expect(bo.page.getByRole('rowheader').first()).toHaveText('Ana');
    await bo.wait(400);
    await bo.text('Rename, merge or remove').tap();
    await use(bo, 'Remove');
    await bo.sees(/^Share one of today's puzzles/);
  });

  test("the last release asks for an update at a week's link and at a named run, and opens any other", async ({
    browser,
  }) => {
    async function shareBird() {
      await ana.open('#/bird?seed=1');
      await ana.press(...'4444');
      return addressIn(await shared(ana));
    }
    const [unnamed, week, named] = [
      await shareBird(),
      await anaShares('feathers'),
      await shareBird(),
    ];
    await bo.open(named);
    await bo.sees('Can you beat Ana?');

    const folder = test.info().outputPath('release-3');
    unpackRelease(3, folder);
    const old = await serve(folder);
    const player = await newProfile(browser, old.url);
    await player.open(unnamed);
    await player.sees('Final score 1');
    for (const link of [week, named]) {
      await player.open(link);
      await expect(player.page.locator('main')).toContainText('This link needs an update');
    }
    await old.stop();
  });
});
