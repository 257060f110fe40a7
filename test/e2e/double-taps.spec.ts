// The second half of a double tap does nothing to whatever has taken the first one's place.
// `npm run test:e2e` tries the sample below, and `npm run test:random` every screen both ways up.
import links from '../fixtures/links-1.json' with { type: 'json' };
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { WAYS } from './games';
import type { Player } from './player';
import { PUZZLE_SCREENS } from './puzzle-screens';
import { storeWeek, WEEK_SCREENS } from './week';

const CONTROLS = 'main :is(button, a):visible:not(.levels li + li *, .spoken *), dialog button';

/** These are seen with a storage full of runs and records. */
const PAGES: Record<string, (player: Player) => Promise<unknown>> = {
  'the menu': (player) => player.open('#/'),
  Records: (player) => player.open('#/records'),
  Settings: (player) => player.open('#/settings'),
  'Open link': (player) => player.open('#/open'),
  Install: (player) => player.open('#/install'),
  Friends: (player) => player.open('#/friends'),
  'the courses': (player) => player.open('#/courses'),
  'a bad address': (player) => player.open('#/nothing'),
  'a past day': (player) => player.open('#/snake?daily=2026-06-01'),
  'an invitation': (player) => player.open(`#/replay/${links[0]!.code}`),
  'a replay': (player) => player.watch(`#/replay/${links[0]!.code}`),
  'a race': (player) => player.open(`#/race/${links[0]!.code}`),
  'the levels': (player) => player.open('#/maze'),
  'the editor': (player) => player.open('#/editor'),
  practice: (player) => player.open('#/practice/2-snake-1-1abagih-H-practice-M-A2-Z-0y1bu7g'),
  'the rivals': (player) => player.open('#/rivals'),
  'a watched game': (player) => player.open('#/snake?autopilot=on'),
};
const SCREENS = { ...PAGES, ...PUZZLE_SCREENS };
for (const [name, address] of Object.entries(WEEK_SCREENS))
  SCREENS[name] = (player) => storeWeek(player).then(() => player.open(address));
for (const { name, seeded, start, end } of WAYS) {
  const ready = (player: Player) => player.open(seeded);
  const playing = (player: Player) => ready(player).then(() => player.press(...start));
  SCREENS[`${name}, ready`] = ready;
  SCREENS[`${name}, playing`] = playing;
  SCREENS[`${name}, paused`] = (player) => playing(player).then(() => player.press('p'));
  SCREENS[`${name}, over`] = async (player) => {
    await playing(player);
    await end(player);
    await player.wait(2000);
  };
}

const COUNT_CLICKS = `window.clicks = 0;
  document.addEventListener('click', ({ target }) => target.closest('a, button, label') && clicks++, true)`;

/** All that a tap could change. */
const situation = ({ page }: Player) =>
  page.evaluate(() => [
    location.hash,
    document.querySelector('.play')?.getAttribute('data-phase'),
    document.body.innerText,
    JSON.stringify({ ...localStorage }),
    window.clicks,
  ]);

/** Whether the finger's place has a new screen, a dialog or other buttons. */
const hasChanged = (control: Element) => !control.isConnected || !!document.querySelector('dialog');
const hasArrived = () => document.querySelector('arcade-app').hasArrived;
/** These stay where they are, and a second tap on them is meant. */
const REPEATS =
  /^(size|pace|speed|rocks|rival|Hint|Mute|Unmute|Flap|Step|Export|Import|Copy my data|Paste|Open$|Up|Down|Left|Right|Previous|Next (month|year)|More (rows|columns)|Fewer|Rub out|Undo|Follow|Redo|Delete|Open file|\d+, )/;

/** How far a puzzle has come. */
const PROGRESS = /^(Steps \d+|Turn \d+ of \d+)$/;
const AT_START = /^(Steps 0|Turn 1 of \d+)$/;

/** The sample has each phase of a game, and each kind of screen whose buttons can cost something. */
const VIEWS = [
  {
    viewport: { width: 390, height: 844 },
    sample: [
      'the menu',
      'an invitation',
      'the editor',
      'the rivals',
      'rooms, ready',
      'snake, paused',
      'maze, playing',
      'feathers, over',
      'a refused flap',
      'Show me in Feathers',
      "Maze's card below par",
    ],
  },
  {
    viewport: { width: 844, height: 390 },
    sample: ['a replay', 'a race', 'duel, ready', 'flappy, over', 'Show me in Maze'],
  },
];

for (const { viewport, sample } of VIEWS) {
  test.describe(`at ${viewport.width} x ${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: 'reduce' });

    for (const name of process.env.LONG ? Object.keys(SCREENS) : sample) {
      test(`every button of ${name}`, async ({ player, page }) => {
        await page.addInitScript(COUNT_CLICKS);
        const afresh = async () => {
          await player.forget();
          if (name in PAGES) await player.store(format1);
          await SCREENS[name]!(player);
          await page.locator('#first-screen').waitFor({ state: 'detached' });
        };
        await afresh();
        const labels = await page
          .locator(CONTROLS)
          .evaluateAll((all) =>
            all.map((one) => (one.matches('.toggle') ? 'Step' : (one.ariaLabel ?? one.innerText))),
          );
        const changing = [...labels.keys()].filter((at) => !REPEATS.test(labels[at]));
        expect(changing).not.toEqual([]);

        for (const at of changing) {
          if (at !== changing[0]) await afresh();
          const control = (await page.locator(CONTROLS).nth(at).elementHandle())!;
          await control.scrollIntoViewIfNeeded();
          const { x, y, width, height } = (await control.boundingBox())!;
          const isUndoable = labels[at] === 'Restart' && (await player.button('Undo').count()) > 0;
          const progress = isUndoable ? await player.text(PROGRESS).textContent() : undefined;
          await player.tapAt(x + width / 2, y + height / 2);
          if (progress) {
            // In a puzzle this button stays, and one Undo takes back both taps.
            await player.sees(AT_START);
            await player.tapAt(x + width / 2, y + height / 2);
            await player.press('z');
            await player.sees(progress);
            continue;
          }
          await expect.poll(() => control.evaluate(hasChanged), labels[at]).toBe(true);
          // A game that is being left pauses until the next screen is there.
          await expect.poll(() => page.evaluate(hasArrived)).toBe(true);
          await page.locator('main').waitFor();
          const afterOne = await situation(player);
          await player.tapAt(x + width / 2, y + height / 2);
          expect(await situation(player), labels[at]).toEqual(afterOne);
        }
      });
    }
  });
}
