// A link that opens apart from the installed app says so, before its buttons. The browsers are stand-ins.
import type { Locator } from '@playwright/test';
import { shiftDay } from '../../src/data/day';
import links1 from '../fixtures/links-1.json' with { type: 'json' };
import links2 from '../fixtures/links-2-puzzles.json' with { type: 'json' };
import { AGENTS, AS_INSTALLED, weekLink } from './chat';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { MONDAY, use } from './profiles';

const NOTE = /^This (browser keeps its own results|chat app keeps its own results)/;
const WEEK = weekLink('ana', 'Wilhelmina M');

const LINKS = {
  "a friend's week": WEEK,
  "a friend's week in Maze": weekLink('ana', 'Ana', ['maze', MONDAY, 'less']),
  "yesterday's puzzle": weekLink('ana', 'Ana', ['maze', shiftDay(MONDAY, -1), 'par']),
  "tomorrow's puzzle": weekLink('ana', 'Ana', ['maze', shiftDay(MONDAY, 1), 'par']),
  "a race of a friend's week": WEEK.replace('replay', 'race'),
  ...Object.fromEntries(
    [...links1, ...links2].flatMap(({ game, code }) => [
      [`a run of ${game}`, `#/replay/${code}`],
      [`a race in ${game}`, `#/race/${code}`],
    ]),
  ),
  practice: '#/practice/2-snake-1-1abagih-H-practice-M-A2-Z-0y1bu7g',
  'a challenge': '#/snake?seed=7&beat=120',
  "today's Feathers": '#/feathers?daily=today',
  "today's Maze": '#/maze?daily=today',
  'a level': '#/maze?level=24',
  'the question before a way is shown': '#/feathers?course=hop&seed=20270104&autopilot=on',
};

test.use({ viewport: { width: 375, height: 553 }, reducedMotion: 'reduce' });
test.beforeEach(({ player }) => player.page.clock.setSystemTime(`${MONDAY}T12:00Z`));

/** Whether each corner of an element is what an eye would meet there. */
const isUncovered = (element: Locator) =>
  element.evaluate((one) => {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    // Words over a board let touches through, which would hide them from this search too.
    if (one.matches('p')) one.style.pointerEvents = 'auto';
    return [left + 6, right - 6].every((x) =>
      [top + 3, bottom - 3].every((y) => one.contains(document.elementFromPoint(x, y))),
    );
  });

async function checkNote(player: Player, kind: string) {
  const note = player.text(NOTE);
  await expect(note, kind).toHaveCount(1);
  expect.soft(await isUncovered(note), `${kind}: the note is whole`).toBe(true);
  const { y, height } = (await note.boundingBox())!;
  const ways = /^((Beat|Match) this|Add friend|This is me|Watch|Resume|Play myself|Flap \d.*)$/;
  for (const button of await player.button(ways).all()) {
    const name = `${kind}: ${await button.innerText()}`;
    expect.soft((await button.boundingBox())!.y, name).toBeGreaterThanOrEqual(y + height);
    expect.soft(await isUncovered(button), `${name} is whole`).toBe(true);
  }
}

for (const [agent, words] of [
  ['safari', /^This browser keeps its own results: if you installed the app/],
  ['androidChat', /^This chat app keeps its own results/],
] as const) {
  test.describe(`in ${agent}`, () => {
    test.use({ userAgent: AGENTS[agent] });

    test('every kind of link has the note in view and whole, before its buttons', async ({
      player,
    }) => {
      for (const [kind, address] of Object.entries(LINKS)) {
        await player.open(address);
        await player.sees(words);
        await checkNote(player, kind);
      }
    });

    test('a link to a run that is under way has the note before Resume, and no later pause has', async ({
      player,
    }) => {
      await player.open('#/snake?seed=7');
      await player.press('w');
      await player.wait(400);
      await player.press('p');
      await player.open('#/snake?seed=7');
      await player.sees('Paused');
      await checkNote(player, 'a saved run');
      await player.press('p');
      await player.wait(400);
      await player.press('p');
      await player.sees('Paused');
      await expect(player.text(NOTE)).toHaveCount(0);
    });

    test('Copy gives the link, and the note does not follow the player further', async ({
      player,
      page,
    }) => {
      await player.open(WEEK);
      await use(player, 'Copy');
      await expect(page.getByLabel('Link', { exact: true })).toHaveValue(player.url + WEEK);
      await use(player, 'Close');
      await use(player, 'Match this');
      await player.sees(/^Turn 1 of/);
      await expect(player.text(NOTE)).toHaveCount(0);
    });

    test('the menu has the note only inside a chat app', async ({ player }) => {
      await player.open('');
      await expect(player.text(NOTE)).toHaveCount(agent === 'safari' ? 0 : 1);
    });
  });
}

test.describe('in the installed app', () => {
  test.use({ userAgent: AGENTS.installed });

  test('a link has no note', async ({ player, page }) => {
    await page.addInitScript(AS_INSTALLED);
    await player.open(WEEK);
    await expect(player.button('Add friend')).toBeVisible();
    await expect(player.text(NOTE)).toHaveCount(0);
  });
});

test("in a browser that shares the app's storage, a link has no note", async ({ player }) => {
  await player.open(WEEK);
  await expect(player.button('Add friend')).toBeVisible();
  await expect(player.text(NOTE)).toHaveCount(0);
});
