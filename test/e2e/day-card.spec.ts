// A daily puzzle ends on a card, which is shared, leads to the other puzzle, and opens again.
import { LEVELS } from '../../src/games/maze/rules/game';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { DAILY_FLIGHT, DAILY_ROUTE, finishFeathers, finishMaze, FRIDAY, walk } from './puzzles';

const { flight, par } = DAILY_FLIGHT;
const STARS = `${flight.score} of ${par} stars`;
const STEPS = `${DAILY_ROUTE.length} steps`;
const PUZZLES = [
  {
    title: 'Feathers',
    finish: finishFeathers,
    result: STARS,
    medal: 'Silver',
    aim: /^\d more for Gold$/,
    onMenu: `${STARS} in 0:00`,
    daysResult: `${STARS} in 0:00, 2 points`,
    tomorrow: 'Classic',
    other: 'Maze',
    leads: ['Keep trying', 'Share'],
  },
  {
    title: 'Maze',
    finish: finishMaze,
    result: STEPS,
    medal: 'Platinum',
    aim: undefined,
    onMenu: 'Par in 0:00',
    daysResult: 'par in 0:00, 3 points',
    tomorrow: 'Tangle',
    other: 'Feathers',
    leads: ['Share', 'Next: Feathers'],
  },
];

const stamps = ({ page }: Player) =>
  page.getByRole('list', { name: 'The week' }).getByRole('listitem');

async function shared(player: Player, { isFirst = true } = {}) {
  await player.page.evaluate('navigator.share = async ({ text }) => { window.shared = text; }; 0');
  await player.choose('Share');
  if (isFirst) await player.skipName();
  await expect.poll(() => player.page.evaluate('window.shared')).toBeDefined();
  const lines = (await player.page.evaluate<string>('window.shared')).split('\n');
  expect(lines.pop()).toContain(`${player.url}#/replay/`);
  return lines;
}

test.beforeEach(({ page, player }) => page.clock.setSystemTime(FRIDAY).then(() => player.open('')));

for (const {
  title,
  finish,
  result,
  medal,
  aim,
  onMenu,
  daysResult,
  tomorrow,
  other,
  leads,
} of PUZZLES) {
  test(`the card of ${title} has the run's result once, the day's, the week and tomorrow, then ${leads.join(' and ')}`, async ({
    player,
    page,
  }) => {
    await finish(player);
    await player.sees(result);
    const score = new RegExp(`\\b${parseInt(result)}\\b`, 'g');
    const words = await page.locator('.stats, .panel').allInnerTexts();
    expect(words.join(' ').replace(daysResult, '').match(score)).toHaveLength(1);
    for (const words of [`Day's result ${daysResult}`, `Medal ${medal}`]) await player.sees(words);
    await expect(player.text(aim ?? / for (Gold|Platinum)$/)).toHaveCount(aim ? 1 : 0);
    await expect(stamps(player)).toHaveCount(7);
    await expect(stamps(player).nth(4)).toHaveAccessibleName(`Friday: ${medal}`);
    await expect(stamps(player).nth(4)).toHaveAttribute('aria-current', 'date');
    await expect(stamps(player).nth(3)).toHaveAccessibleName('Thursday: not played');
    await player.sees(`Tomorrow: ${tomorrow}`);

    await expect(player.button(leads[0]!)).toBeFocused();
    const labels = await page.locator('.panel button').allInnerTexts();
    expect(labels.slice(0, 3)).toEqual([leads[0], 'Menu', leads[1]]);
    await player.choose(`Next: ${other}`);
    await expect(page).toHaveURL(new RegExp(`#/${other.toLowerCase()}\\?daily=2027-01-01$`));
  });

  test(`the card of ${title} opens again from the menu, and from the calendar a day later`, async ({
    player,
    page,
  }) => {
    await finish(player);
    await player.open('');
    await expect(player.card(title)).toContainText(onMenu);
    await expect(player.card(other).locator('.primary')).toHaveText('Play');
    await player.card(title).getByRole('button', { name: 'Result' }).tap();
    for (const words of [`Tomorrow: ${tomorrow}`, result, `Day's result ${daysResult}`])
      await player.sees(words);

    await page.clock.setSystemTime(FRIDAY.getTime() + 86_400_000);
    await player.open('#/records');
    await player.button(/^1, /).tap();
    await player.sees(`Day's result: ${daysResult}`);
    await player.link(`Result of ${title}`).tap();
    await expect(stamps(player).nth(4)).toHaveAccessibleName(`Friday: ${medal}`);
    await player.sees(result);
    await expect(player.text(/^Tomorrow/)).toHaveCount(0);
    await player.choose("Today's daily");
    await expect(page).toHaveURL(/daily=2027-01-02$/);
  });
}

test('with both done no card leads on, and the menu says when the next ones come', async ({
  player,
  page,
}) => {
  await finishFeathers(player);
  await finishMaze(player);
  await expect(player.button('Share')).toBeFocused();
  await expect(player.button(/^Next/)).toHaveCount(0);
  await player.choose('Menu');
  await player.sees('New puzzles at midnight');
  await expect(player.button('Result')).toHaveCount(2);
  await page.clock.pauseAt(new Date('2027-01-02T00:00:01Z'));
  await player.sees("Today's puzzles, Sat, Jan 2");
  await expect(player.button('Play')).toHaveCount(2);
});

test("Feathers' message has a mark for each star, and no route", async ({ player }) => {
  await finishFeathers(player);
  const [title, result, marks, ...rest] = await shared(player);
  expect([title, result, rest]).toEqual([
    'ASCII Arcade: Feathers, daily of Fri, Jan 1',
    `Clean sweep: ${STARS}, Silver medal 🥈`,
    [`Day's result: ${STARS} in 0:00, 2 points`],
  ]);
  expect([...marks!].sort().join('')).toBe(
    '⚫'.repeat(par - flight.score) + '⭐'.repeat(flight.score),
  );
});

test("Maze's message has a snake as long as par, with a tail for the steps over it", async ({
  player,
}) => {
  const steps = DAILY_ROUTE.length;
  await finishMaze(player);
  expect(await shared(player)).toEqual([
    'ASCII Arcade: Maze, daily of Fri, Jan 1',
    `The gate: ${STEPS}, par ${steps}, Platinum medal 💎`,
    `🐍${'🟩'.repeat(Math.ceil(steps / 4))}`,
    "Day's result: par in 0:00, 3 points",
  ]);

  await player.open('#/maze?level=1&pace=turns');
  await walk(player, `BBABC${LEVELS[0]!.route.slice(3)}`);
  await player.wait(2000);
  expect((await shared(player, { isFirst: false })).at(-1)).toMatch(/^🐍🟩+🟨$/u);
});
