import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../../src/games/maze/rules/game';
import { WAYS } from '../e2e/games';
import type { Player } from '../e2e/player';
import courses from '../fixtures/feathers-1.json';
import kindsOfCourse from '../fixtures/feathers-kinds-1.json';
import links from '../fixtures/links-1.json';
import weekLinks from '../fixtures/links-3.json';
import laterLinks from '../fixtures/links-4.json';
import kindsOfLevel from '../fixtures/maze-kinds-1.json';
import { flyCourse, onScreen } from '../tools/courses';
import { serve } from '../tools/server';
import { FREEZE_CLOCK, SET_DATE } from './clocks';
import { type Driver, firefox, webkit } from './drivers';

const ROWS = `[...document.querySelector('.stage text-grid')?.shadowRoot.querySelectorAll('[part=row]') ?? []]
  .map((row) => row.textContent)`;

const MOTION = `document.querySelector('snake-motion').shadowRoot`;

/** How many pixels the gliding head comes to rest from the cell that has its glyph, across and down. */
const HEAD_OFF_ITS_CELL = `(() => {
  const sprite = ${MOTION}.querySelector('.head');
  for (const glide of sprite.getAnimations()) glide.finish();
  const cell = document.querySelector('text-grid').shadowRoot.querySelector('.head');
  const [a, b] = [sprite, cell].map((one) => one.getBoundingClientRect());
  return [a.x - b.x, a.y - b.y];
})()`;

const FIRST_WEEK = [20261228, 20261229, 20261230, 20261231, 20270101, 20270102, 20270103];
const isInFirstWeek = ({ seed }: { seed: number }) => FIRST_WEEK.includes(seed);

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (_, launch) => {
  let browser: Driver;
  let site: Awaited<ReturnType<typeof serve>>;

  const until = (expression: string, value: string) =>
    vi.waitFor(async () => expect(await browser.evaluate(expression)).toBe(value), 20_000);
  const shows = (text: string | RegExp) =>
    vi.waitFor(
      async () => expect(await browser.evaluate('document.body.innerText')).toMatch(text),
      20_000,
    );
  const phaseIs = (phase: string) => until(`document.querySelector('.play')?.dataset.phase`, phase);
  const player = {
    async press(...keys: string[]) {
      for (const key of keys) await browser.press(key);
    },
    wait: (ms: number) => browser.evaluate(`runFor(${ms})`),
    rows: () => browser.evaluate(ROWS),
  } as Player;

  async function open(address: string, phase: string) {
    await browser.goto('about:blank');
    await browser.goto(site.url + address);
    await phaseIs(phase);
    await browser.evaluate(FREEZE_CLOCK);
  }

  async function tap(name: string) {
    const button = `[...document.querySelectorAll('button')].find((one) => one.innerText === '${name}')`;
    await until(`${button}?.innerText`, name);
    await browser.evaluate(`${button}.click()`);
  }

  // One visit to the menu; then the server is stopped, and all else happens offline.
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(), serve()]);
    await browser.goto(site.url);
    await until('navigator.serviceWorker.controller?.state', 'activated');
    await site.stop();
  }, 90_000);
  afterAll(() => browser?.close());

  test.each(WAYS)('plays $name to its end, offline', async ({ seeded, start, end }) => {
    await open(seeded, 'ready');
    await player.press(...start);
    await end(player);
    await phaseIs('over');
  });

  // The cells of these boards have different fractions of a pixel.
  test.each(['small', 'medium', 'large'].flatMap((size) => [`${size}&shape=tall`, size]))(
    'glides a head into its cell, on a board of size %s',
    async (size) => {
      await open(`#/feast?seed=7&size=${size}`, 'ready');
      await player.press('ArrowUp');
      await player.wait(400);
      await until(`${MOTION}.querySelector('.head')?.localName`, 'div');
      const [x, y] = (await browser.evaluate(HEAD_OFF_ITS_CELL)) as number[];
      expect(Math.max(Math.abs(x!), Math.abs(y!))).toBeLessThan(1);
    },
  );

  test.each(links)('gives the recorded link of $game its result', async ({ game, code, score }) => {
    await browser.goto('about:blank');
    await browser.goto(`${site.url}#/replay/${code}`);
    const result = game === 'duel' ? 'Green wins' : `Final score ${score}`;
    await until(`document.querySelector('.headline')?.textContent`, result);
  });

  test.each(links)('races the recorded link of $game', async ({ code }) => {
    await open(`#/race/${code}`, 'ready');
  });

  test('lists the mazes, and finishes one with portals on par', async () => {
    await browser.goto(`${site.url}#/maze`);
    await until(`String(document.querySelectorAll('.thumbnail').length)`, String(LEVELS.length));
    await open('#/maze?level=24&pace=turns', 'ready');
    const { route } = LEVELS[23]!;
    await player.press(...[...route].map((letter) => 'wdsa'['ABCD'.indexOf(letter)]!));
    await until(`document.querySelector('.headline')?.textContent`, `${route.length} steps`);
  });

  test('paints a level, and plays it', async () => {
    await browser.goto('about:blank');
    await browser.goto(`${site.url}#/editor?draft=new`);
    await until(`document.querySelector('.problems .good')?.textContent`, 'Par 5');
    await browser.evaluate(`document.querySelector('.canvas').focus()`);
    await player.press('a', 'z', 'v');
    await browser.evaluate(`document.querySelector('.primary').click()`);
    await phaseIs('ready');
    expect((await player.rows())[0]).toBe('v##########');
  });

  test.each(courses)(
    'draws the recorded course of seed $seed',
    async ({ seed, rows, route, par }) => {
      await open(`#/feathers?seed=${seed}`, 'ready');
      expect(await player.rows()).toEqual(rows);
      await player.press(...route);
      await until(`document.querySelector('.headline')?.textContent`, `${par} of ${par} stars`);
    },
  );

  test.each(kindsOfCourse.filter(isInFirstWeek))(
    'draws the recorded $course course of seed $seed',
    async ({ course, seed, rows, route, par }) => {
      await open(`#/feathers?course=${course}&seed=${seed}`, 'ready');
      expect(await player.rows()).toEqual(rows);
      await player.press(...route);
      await shows(`${par} of ${par} stars`);
    },
  );

  test.each(kindsOfLevel.filter(isInFirstWeek))(
    'makes the recorded $kind level of seed $seed',
    async ({ kind, seed, rows, par }) => {
      await open(`#/maze?level=${kind}&seed=${seed}&pace=turns`, 'ready');
      expect(await player.rows()).toEqual(rows.map((row) => row.replaceAll('.', ' ')));
      await shows(new RegExp(`Par\\s+${par}\\b`));
    },
  );

  test('flies a flap, and undoes it', async () => {
    await open('#/feathers?seed=0&course=hop', 'ready');
    const rows = await player.rows();
    await player.press('ArrowUp', 'ArrowRight');
    await shows('Turn 2 of');
    expect(await player.rows()).not.toEqual(rows);
    await player.press('ArrowLeft');
    await shows('Turn 1 of');
    expect(await player.rows()).toEqual(rows);
  });

  test('finishes a lesson of Feathers at par', async () => {
    const { flaps, par } = flyCourse(0, onScreen, { level: '2' });
    await open('#/feathers?level=2', 'ready');
    await shows('Lesson 1 of 5: Once each');
    await player.press(...flaps.map(String));
    await until(`document.querySelector('.headline')?.textContent`, `${par} of ${par} stars`);
    await shows('Next lesson');
  });

  test("adds a friend from a week's link, and scores their week", async () => {
    await browser.goto('about:blank');
    await browser.goto(`${site.url}#/friends`);
    await shows('FRIENDS');
    await browser.evaluate(SET_DATE('2027-01-03T12:00'));
    await browser.evaluate(`void (location.hash = '#/replay/${weekLinks[1]!.code}')`);
    await tap('Add friend');
    await browser.evaluate(`void (location.hash = '#/friends')`);
    await shows(/Zoë.*42/s);
  });

  test('makes a dialog as tall as its contents', async () => {
    await browser.goto('about:blank');
    await browser.goto(`${site.url}#/replay/${laterLinks[0]!.code}`);
    await tap('This is me');
    await shows('This cannot be undone');
    // A copy in the flow of the page has the height that the contents ask for.
    const [height, wanted] = (await browser.evaluate(`(() => {
      const dialog = document.querySelector('dialog');
      const copy = dialog.cloneNode(true);
      copy.style.position = 'static';
      copy.style.width = dialog.offsetWidth + 'px';
      document.body.appendChild(document.createElement('div')).append(copy);
      return [dialog.offsetHeight, copy.offsetHeight];
    })()`)) as number[];
    expect(wanted).toBeGreaterThan(0);
    expect(height).toBe(wanted);
  });

  test.each(WAYS)(
    'brings $name back, paused, when it is loaded again mid-run',
    async ({ id, own, start }) => {
      await open(own, 'ready');
      await player.press(...start);
      await player.wait(id === 'duel' ? 2100 : 400);
      const rows = await player.rows();
      await open(own, 'paused');
      expect(await player.rows()).toEqual(rows);
    },
  );
});
