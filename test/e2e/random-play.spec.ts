// Seeded taps, swipes, keys, reloads and Back over all screens. `npm run test:random` goes on for long.
import { draw } from '../../src/core/random';
import links from '../fixtures/links-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { GAMES } from './games';
import type { Player, Way } from './player';
import { storeWeek, WEEK_SCREENS } from './week';

const [SEEDS, ACTIONS] = process.env.LONG ? [20, 500] : [2, 90];

const ADDRESSES = [
  ...['', 'records', 'settings', 'open', 'editor', 'maze?level=9&pace=turns', 'maze?level=28'],
  ...['feathers?level=3', 'feathers?course=storm', 'maze?level=gate&pace=turns'],
  ...Object.values(WEEK_SCREENS).map((address) => address.slice(2)),
  ...['rivals', 'snake?rooms=on', 'bird?gauntlet=on', 'duel?rival=friend'],
  ...GAMES.flatMap(({ id }) => [id, `${id}?daily=today`]),
  ...links.flatMap(({ code }) => [`replay/${code}`, `race/${code}`]),
];
const KEYS = [
  ...'wasd01234pzrhf[]',
  'ArrowUp',
  'ArrowLeft',
  'ArrowRight',
  'Space',
  'Enter',
  'Tab',
  'Escape',
];
const WAYS: Way[] = ['up', 'right', 'down', 'left'];

/** Null until the screen that the address names is there. */
function snapshot() {
  const app = document.querySelector('arcade-app');
  if (!app?.hasArrived || app.trail.isUnwinding) return null;
  const visit = document.querySelector('play-screen')?.visit;
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>('a, button:enabled, label, .canvas')];
  return {
    address: location.hash,
    text: document.body.innerText,
    controls: controls.filter((one) => one.offsetWidth > 0).length,
    stored: JSON.stringify({ ...localStorage }),
    run: visit && { id: visit.id, game: visit.run.game, steps: visit.run.steps },
  };
}

async function look({ page }: Player) {
  let seen: ReturnType<typeof snapshot>;
  await expect
    .poll(async () => (seen = await page.evaluate(snapshot)), { intervals: [5] })
    .not.toBeNull();
  return seen!;
}

/** Never out of the app. */
async function goBack() {
  if (!history.state?.depth || document.querySelector('arcade-app').trail.isUnwinding) return;
  await new Promise((arrived) => (addEventListener('popstate', arrived), history.back()));
}

function placeOfControl(at: number) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const all = [...scope.querySelectorAll<HTMLElement>('a, button:enabled, label, .canvas')];
  const shown = all.filter((one) => one.offsetWidth > 0);
  const control = shown[at % shown.length] ?? document.body;
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2] as const;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`random play finds no error, dead end or lost run: seed ${seed}`, async ({
    player,
    page,
  }) => {
    test.setTimeout(ACTIONS * 1000);
    const errors: string[] = [];
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    page.on('filechooser', () => {});
    let random = seed;
    const below = (count: number) => ([, random] = draw(random, count))[0];
    const oneOf = <T>(items: T[]) => items[below(items.length)]!;

    const moves = {
      tap: async () => player.tapAt(...(await page.evaluate(placeOfControl, below(1000)))),
      swipe: () => player.swipe(oneOf(WAYS), 40 + below(300), 100 + below(600)),
      key: () => player.press(oneOf(KEYS)),
      wait: () => player.wait(oneOf([100, 400, 2000])),
      reload: () => player.reload(),
      back: () => page.evaluate(goBack),
      open: () => player.open(`#/${oneOf(ADDRESSES)}`),
    };
    const names = 'tap tap tap tap swipe swipe key key key wait wait wait reload back open'.split(
      ' ',
    );

    // Every other player has played before.
    if (seed % 2 === 0) await storeWeek(player);
    await player.open('');
    let before = await look(player);
    for (let count = 0; count < ACTIONS; count++) {
      const name = oneOf(names);
      await moves[name]();
      const now = await look(player);
      const where = `after action ${count}, ${name}, at ${page.url().slice(0, 120)}`;
      expect([errors, now.controls > 0], where).toEqual([[], true]);
      expect(now.text, where).not.toMatch(/went wrong|did not load|damaged|undefined|NaN/);

      // A stored run stays there, under way or as ended, unless a puzzle's Restart gives it up.
      const { run } = before;
      if (run && before.stored.includes(run.id)) {
        const isGivenUp =
          ['maze', 'feathers'].includes(run.game) && now.run?.steps === 0 && name !== 'reload';
        expect(isGivenUp || now.stored.includes(run.id), where).toBe(true);
        if (name === 'reload' && now.address === before.address)
          expect(now.run, where).toEqual(run);
      }
      before = now;
    }
  });
}
