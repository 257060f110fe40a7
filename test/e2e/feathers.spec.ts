import recorded from '../fixtures/feathers-1.json' with { type: 'json' };
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { expect, test } from './fixtures';
import type { Player } from './player';

const DAILY = '#/feathers?daily=today';
const [best, fair] = [onScreen, lookingAhead(3)].map((choose) => flyCourse(20260615, choose));
const costly = fair.costs.findIndex(Boolean);

async function fly(player: Player, flaps) {
  await player.press(...[...flaps].map(String));
  await player.wait(2000);
}
const previewed = ({ page }: Player) =>
  page.locator('.ring').evaluateAll((all) => all.map((one) => one.dataset.text).join(''));

for (const { seed, rows, route, par } of recorded) {
  test(`seed ${seed} draws its recorded course`, async ({ player }) => {
    await player.open(`#/feathers?seed=${seed}`);
    expect(await player.rows()).toEqual(rows);
    await player.sees(`Par ${par}`);
    await fly(player, route);
    // One of the seeds is a day's, and so ends on a card.
    await player.sees(seed === 20261226 ? 'Medal Platinum' : 'You finished on par');
    await player.sees(`${par} of ${par} stars`);
  });
}

test("today's course leads the menu, is flown by touch, and counts", async ({ player, page }) => {
  await player.open('');
  const lead = page.locator('.card').first();
  await expect(lead).toContainText(/Feathers\s+Classic/);
  await lead.getByRole('button', { name: 'Play' }).tap();
  await player.sees(`Par ${best.par}`);
  await player.wait(400);
  await expect(player.button('Skip')).toBeVisible();
  await expect(player.button('Flap 0')).toHaveCount(0);
  await player.tap('Skip');
  await player.wait(400);
  for (const flap of fair.flaps) await player.tap(`Flap ${flap}`);
  for (const words of [`${fair.flight.score} of ${fair.par} stars`, 'Streak 1'])
    await player.sees(words);
  await player.sees(/^Day's result 10 of 12 stars in 0:0\d, 2 points$/);
  await player.sees('Medal Silver');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    /^The stars in order: (taken, )*lost, (taken, )+lost(, taken)+$/,
  );
  await player.press('Escape');
  await expect(lead).toContainText(/Silver.*10 of 12 stars/s);
});

test('More on its card leads to one course after another', async ({ player, page }) => {
  await player.open('');
  await player.card('Feathers').getByRole('button', { name: 'More' }).tap();
  await player.wait(400);
  await page.getByRole('link', { name: 'Classic' }).tap();
  await player.sees('Turn 1 of 30');
  const first = await player.rows();
  await player.press('1');
  const [saved] = Object.entries(await player.stored()).filter(([key]) => key.includes('/saved/'));
  await player.press('z');
  await fly(player, flyCourse(JSON.parse(saved![1]).data.run.seed, onScreen).flaps);
  await player.choose('Play again');
  await player.sees('Turn 1 of 30');
  expect(await player.rows()).not.toEqual(first);
});

test('a spent flap has no ring, and does nothing', async ({ player }) => {
  await player.open(DAILY);
  expect(await previewed(player)).toBe('01234');
  await player.tap('Flap 2');
  await player.tap('Flap 2');
  await player.press('2');
  await player.sees('Turn 2 of 30');
  await expect(player.button('Flap 2')).toBeDisabled();
  expect(await previewed(player)).toBe('0134');
});

test('Show me goes through every costly turn, after a warning', async ({ player }) => {
  const later = fair.costs.findLastIndex(Boolean);
  await player.open(DAILY);
  await fly(player, fair.flaps.slice(0, costly));
  const position = await player.rows();
  await fly(player, fair.flaps.slice(costly));
  await player.choose('Show me');
  await player.sees(
    "This shows a whole route. Once you have seen it, your day's result is final: 10 of 12 stars in 0:02, 2 points.",
  );
  await player.wait(400);
  await player.button('Show me').last().tap();
  await player.sees(
    new RegExp(`^Your red ${fair.flaps[costly]} cost a star. The green 4 is better.`),
  );
  for (const [button, words] of [
    ['Next', `Turn ${later + 1} of 30`],
    ['Done', `${fair.flight.score} of ${fair.par} stars`],
    ['Show me', `Turn ${costly + 1} of 30`],
  ]) {
    await player.wait(2000);
    await player.choose(button);
    await player.sees(words);
  }
  await player.reload();
  expect(await player.rows()).toEqual(position);
  await player.tap('Flap 4');
  await player.sees('The best route goes on: flap 0');
  await player.sees('Practice, assisted: no record');

  await player.open(DAILY);
  await player.sees('Final, since the way was shown');
  await fly(player, best.flaps);
  for (const words of ['12 of 12 stars', 'Medal Platinum']) await player.sees(words);
  await player.sees("Day's result 10 of 12 stars in 0:02, 2 points");
  await player.press('Escape');
  await expect(player.card('Feathers')).toContainText('Best 12, 2 points');
});

test("the computer's flight asks first, costs nothing if declined, and reaches par", async ({
  player,
}) => {
  const watched = '#/feathers?seed=20260615&autopilot=on';
  await player.open(watched);
  await player.button('Play myself').tap();
  await player.sees("Today's daily");
  await player.open(watched);
  await player.sees(
    'This shows a whole route. Once you have seen it, this puzzle gives you no points. A finish without it gives up to 3.',
  );
  await player.button('Show me').tap();
  await player.sees('The computer is playing');
  await player.wait(10_000);
  await player.sees('The computer finished on par');
  await player.sees(`${best.par} of ${best.par} stars`);
  await player.open(DAILY);
  await player.sees('No points, since the way was shown');
});

test('it can be played to Silver from its spoken words alone', async ({ player, page }) => {
  const heard = () => page.getByRole('status').ariaSnapshot();
  const numbers = (words: string, pattern: RegExp) =>
    [...words.matchAll(pattern)].map((match) => match.slice(1).map(Number));
  await player.open(DAILY);
  const rises = [...(await heard()).matchAll(/\d (falls|rises) (\d) and (\d)/g)].map(
    ([, way, ...rows]) => rows.map((row) => Number(row) * (way === 'falls' ? -1 : 1)),
  );

  for (let turn = 1; turn <= 30; turn++) {
    const words = await heard();
    const [gaps, stars] = [/In (\d+), gap (\d+) to (\d+)/g, /in (\d+) at (\d+)/g].map((one) =>
      numbers(words, one),
    );
    const worth = (height, flown, left, flap) => {
      let taken = 0;
      for (const rise of rises[flap]) {
        [height, flown] = [Math.min(10, height + rise), flown + 1];
        if (
          height < 1 ||
          gaps.some(([at, low, high]) => at === flown && (height < low || height > high))
        )
          return -Infinity;
        taken += stars.filter(([at, up]) => at === flown && up === height).length;
      }
      if (flown >= Math.min(8, 2 * (31 - turn))) return taken;
      const rest = left.filter((other) => other === 0 || other !== flap);
      const next = rest.length > 1 ? rest : [0, 1, 2, 3, 4];
      return taken + Math.max(...next.map((one) => worth(height, flown, next, one)));
    };
    const left = /Flaps ([\d, ]+)/.exec(words)[1].split(',').map(Number);
    const worths = left.map((flap) => worth(numbers(words, /Height (\d+)/g)[0][0], 0, left, flap));
    await player.press(String(left[worths.indexOf(Math.max(...worths))]));
  }
  expect(await heard()).toMatch(/Medal (Silver|Gold|Platinum)/);
});
