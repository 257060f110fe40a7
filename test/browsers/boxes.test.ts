// Every screen and dialog has its parts in the same places in WebKit as in Chromium.
// With SCREENSHOTS set to a folder, WebKit's picture of each is saved there.
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { LEVELS } from '../../src/games/maze/rules/game';
import { WAYS } from '../e2e/games';
import type { Player } from '../e2e/player';
import { VEILED_PAUSE, WEEK_SCREENS } from '../e2e/week';
import links from '../fixtures/links-1.json';
import laterLinks from '../fixtures/links-4.json';
import week from '../fixtures/storage-3-week.json';
import { serve } from '../tools/server';
import { FREEZE_CLOCK, SET_DATE } from './clocks';
import { chromium, type Driver, webkit } from './drivers';

const TOLERANCE_PX = 4;

/** A desktop's window cannot be as narrow as a phone, so the app stands in a frame. */
const PHONE = `<!doctype html><body style="margin: 0">
  <iframe style="display: block; width: 390px; height: 844px; border: 0"></iframe>`;

/** Each visit has the same date, luck and storage, no scroll bars, and no worker to serve another page. */
const PRELUDE = `<script>
  ${SET_DATE('2027-01-03T12:00')};
  window.freezeClock = () => ${FREEZE_CLOCK};
  crypto.getRandomValues = (seeds) => seeds.fill(7);
  delete Navigator.prototype.serviceWorker;
  delete Navigator.prototype.share;
  delete Navigator.prototype.clipboard;
  localStorage.clear();
  for (const [key, value] of Object.entries(${JSON.stringify(week)}))
    localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
</script><style>* { scrollbar-width: none }</style>`;

const DELETE_DATABASES = `indexedDB.databases().then((all) => Promise.all(all.map(({ name }) =>
  new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = () => done(name))))))`;

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';

const APP = 'frames[0].document';

const BOXES = `(() => {
  for (const animation of ${APP}.getAnimations()) animation.cancel();
  const parts = ${APP}.querySelectorAll(
    'button, .button, input, textarea, h1, h2, h3, .headline, .banner, .receipt, text-grid, canvas, dialog',
  );
  let lastTop = 0;
  return [...parts].flatMap((part) => {
    const drawn = part.shadowRoot?.querySelector('.board') ?? part;
    const { x, y, width, height } = drawn.getBoundingClientRect();
    const name = part.localName + ' ' + (part.ariaLabel ?? part.textContent.trim().slice(0, 30));
    const isFolded = part.closest('details:not([open]) > :not(summary)');
    if (width <= 1 || isFolded) return [];
    // WebKit rounds each line's height down. That adds up on a long page, whose headings are
    // therefore measured from the part before.
    const top = part.matches('.page :is(h2, h3)') ? y - lastTop : y;
    lastTop = y;
    return { name, box: [x, top, width, height].map(Math.round) };
  });
})()`;

function visitorIn(browser: Driver) {
  const until = (expression: string) =>
    vi.waitFor(
      async () => expect(await browser.evaluate(`!!(${expression})`), expression).toBe(true),
      10_000,
    );
  const find = (selector: string) => until(`${APP}.querySelector('${selector}')`);
  const wait = (ms: number) => browser.evaluate(`frames[0].runFor(${ms})`);
  let visits = 0;
  return {
    find,
    wait,
    async open(address: string) {
      // The last visit must have closed its database before that can be deleted.
      await browser.evaluate(`frames[0].location.replace('about:blank')`);
      await until(`frames[0].location.href === 'about:blank'`);
      await browser.evaluate(DELETE_DATABASES);
      const search = `?visit=${++visits}`;
      await browser.evaluate(`frames[0].location.replace('./${search}${address}')`);
      await until(`frames[0].location.search === '${search}'`);
      await find('arcade-app main :is(button, a)');
      await browser.evaluate('void (frames[0].focus(), frames[0].freezeClock())');
    },
    async press(...keys: string[]) {
      for (const key of keys) await browser.press(key);
    },
    async tap(name: string) {
      const button = `[...${APP}.querySelectorAll('button, summary')].findLast((one) => (one.ariaLabel ?? one.textContent).trim().endsWith('${name}'))`;
      await until(button);
      await wait(2000);
      await browser.evaluate(`${button}.click()`);
    },
    rows: () =>
      browser.evaluate(
        `[...${APP}.querySelector('.stage text-grid').shadowRoot.querySelectorAll('[part=row]')].map((row) => row.textContent)`,
      ),
    async boxes() {
      await browser.evaluate(PAINTED);
      await until(`${APP}.fonts.status === 'loaded'`);
      return (await browser.evaluate(BOXES)) as { name: string; box: number[] }[];
    },
  };
}

type Visitor = ReturnType<typeof visitorIn>;
type Screen = [name: string, address: string, reach?: (visitor: Visitor) => Promise<unknown>];

const dialogBehind =
  (...buttons: string[]) =>
  async (visitor: Visitor) => {
    for (const name of buttons) await visitor.tap(name);
    await visitor.find('dialog[open]');
  };

const phasesOf = ({ name, own, seeded, start, end }: (typeof WAYS)[number]): Screen[] => [
  [`the start of ${name}`, name === 'maze' ? '#/maze?level=24' : own],
  [`${name} in play`, seeded, (visitor) => visitor.press(...start)],
  [
    `the end of ${name}`,
    seeded,
    async (visitor) => {
      await visitor.press(...start);
      await end(visitor as unknown as Player);
      await visitor.find('[data-phase=over]');
    },
  ],
];

const SCREENS: Screen[] = [
  ...Object.entries(WEEK_SCREENS),
  ['Settings', '#/settings'],
  ['Open link', '#/open'],
  ['the steps to install', '#/install'],
  ['a wrong address', '#/nothing'],
  ['the editor', '#/editor?draft=new', (visitor) => visitor.find('.problems .good')],
  ['an invitation', `#/replay/${links[0]!.code}`],
  [
    'a replay',
    `#/replay/${links[0]!.code}`,
    (visitor) => visitor.tap('Watch').then(() => visitor.find('[type=range]')),
  ],
  ['a race', `#/race/${links[0]!.code}`],
  ...WAYS.flatMap(phasesOf),
  ['a pause', '#/snake', (visitor) => visitor.press('w', 'p')],
  ['the rivals', '#/rivals'],
  ['Options', '#/duel?rival=friend', dialogBehind('Options')],
  ['Options in a pause', VEILED_PAUSE, dialogBehind('Options')],
  ['the question before Show me', VEILED_PAUSE, dialogBehind('Options', 'Show me')],
  ['the question before a hint', '#/bird', dialogBehind('Hint')],
  [
    'More',
    '#/maze?level=1&pace=turns',
    async (visitor) => {
      await visitor.press(...[...LEVELS[0]!.route].map((way) => 'wdsa'['ABCD'.indexOf(way)]!));
      await dialogBehind('More')(visitor);
    },
  ],
  ['a message to copy', '#/friends', dialogBehind('Share my week')],
  ['a level to paste', '#/editor?draft=new', dialogBehind('Paste')],
  ['the question who one is', `#/replay/${laterLinks[0]!.code}`, dialogBehind('This is me')],
  ["a friend's name", '#/friends', dialogBehind('Your friends', 'Rename, merge or remove')],
  [
    'the question who is the same person',
    '#/friends',
    dialogBehind('Your friends', 'Rename, merge or remove', 'Same person as...'),
  ],
];

let site: Awaited<ReturnType<typeof serve>>;
let browsers: Driver[] = [];
let visitors: Visitor[];

beforeAll(async () => {
  [site, ...browsers] = await Promise.all([serve(), chromium(), webkit()]);
  const app = readFileSync('dist/index.html', 'utf8').replace('<head>', () => `<head>${PRELUDE}`);
  site.suffer(({ url }, response, pass) => {
    const page = url === '/phone' ? PHONE : url!.startsWith('/?visit=') && app;
    if (!page) return pass();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  });
  await Promise.all(browsers.map((browser) => browser.goto(`${site.url}phone`)));
  visitors = browsers.map(visitorIn);
}, 90_000);

afterAll(() => Promise.all([site?.stop(), ...browsers.map((browser) => browser.close())]));

test.for(SCREENS)('%s is laid out alike', { timeout: 60_000 }, async ([name, address, reach]) => {
  await Promise.all(visitors.map((one) => one.open(address).then(() => reach?.(one))));
  // Some parts are drawn a moment after their screen.
  await vi
    .waitFor(async () => {
      const [inChromium, inWebKit] = await Promise.all(visitors.map((one) => one.boxes()));
      expect(inChromium).not.toEqual([]);
      expect(inWebKit.map((part) => part.name)).toEqual(inChromium.map((part) => part.name));
      const strays = inChromium.flatMap(({ name, box }, at) => {
        const other = inWebKit[at]!.box;
        const isNear = box.every((px, side) => Math.abs(px - other[side]!) <= TOLERANCE_PX);
        return isNear ? [] : `${name}: ${box} in Chromium, ${other} in WebKit`;
      });
      expect(strays).toEqual([]);
    }, 2000)
    .finally(async () => {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await browsers[1]!.evaluate(PAINTED);
      writeFileSync(`${folder}/${name}.png`, await browsers[1]!.screenshot(), 'base64');
    });
});
