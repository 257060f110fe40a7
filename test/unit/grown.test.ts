// What a release has stored or shared opens with the same result after a game has grown.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { NeedsUpdate } from '../../src/core/bad-input';
import { checksum } from '../../src/core/checksum';
import { decodeRun, encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { snake } from '../../src/games/snake/rules';
import links from '../fixtures/links-1-every-option.json';
import { newDevice } from './device';
import { lastState, range, RULEBOOK } from './helpers';
import { fixture, asReadToday, TODAY, WAYS } from './releases';

const PACES = [...range(8).map((pace) => `p${pace}`), ...snake.options.pace.values];
const options = {
  mirror: { values: ['on', 'off'], default: 'off' },
  ...snake.options,
  pace: { ...snake.options.pace, values: PACES },
};
/** Snake with a new first option, eleven paces, and second rules that give other results. */
const GROWN = [
  { ...snake, options },
  {
    ...snake,
    options,
    version: 2,
    dailyOptions: () => [],
    score: () => -1,
    start: (chosen, seed) => snake.start(chosen, seed + 1),
  },
];
const GROWN_RULEBOOK = [...GROWN, ...RULEBOOK.filter((game) => game !== snake)];

const without = (name, entries) =>
  JSON.parse(JSON.stringify(entries, (key, value) => (key === name ? undefined : value)));

/** When the links' views were noted, a square board was known by its side. */
const asReleased = ({ grid, ...view }) =>
  grid ? { size: grid.columns === grid.rows && grid.rows, ...view } : view;

const NAMES = ['1-full', '2', '3-full', '4'];
const today = {};

beforeAll(async () => {
  vi.setSystemTime(`${TODAY}T12:00`);
  for (const name of NAMES) today[name] = (await WAYS.storage(name)).entries();
});
afterAll(() => void vi.useRealTimers());

test.each([
  ['today', RULEBOOK],
  ['after Snake has grown', GROWN_RULEBOOK],
])('a link of format 1 for every option gives its result, %s', (_, rulebook) => {
  for (const link of links) {
    const { game, run } = decodeRun(rulebook, link.code);
    const state = lastState(game, run);
    expect(asReadToday({ ...link, game: run.game })).toMatchObject({
      options: without('mirror', run.options),
      steps: run.steps,
      score: game.score(state),
      outcome: game.outcome(state),
      view: checksum(JSON.stringify(asReleased(game.view(state)))),
    });
    expect(decodeRun(RULEBOOK, encodeRun(game, run)).run).toEqual(without('mirror', run));
  }
});

describe.each(Object.keys(WAYS))('after Snake has grown, as %s', (way) => {
  const [INFO, ENGINE] = ['info', 'engine'].map((file) => `../../src/games/snake/${file}`);
  beforeAll(() => {
    vi.doMock(INFO, async (real) => ({ ...(await real()), versions: GROWN }));
    vi.doMock(ENGINE, async (real) => ({ engine: { ...(await real()).engine, rules: GROWN } }));
  });
  afterAll(() => [INFO, ENGINE].forEach((path) => vi.doUnmock(path)));

  test.each(NAMES)('the fixtures %s hold what they hold today', async (name) => {
    const app = await WAYS[way](name);
    expect([without('mirror', app.entries()), app.currentNotices()]).toEqual([today[name], []]);
  });

  test('every saved run goes on where it was, by its own rules', async () => {
    const app = await WAYS[way]('1-full');
    const saves = Object.entries(fixture('export-1-full').entries).filter(([key]) =>
      key.startsWith('run/'),
    );
    for (const [key, { run, score }] of saves) {
      const daily = key.endsWith('daily') ? '2026-06-14' : undefined;
      const { loop } = await app.visit(
        app.addressOf(run.game, key.endsWith('own') ? {} : { ...run, daily }),
      );
      expect(loop.frame, key).toMatchObject({ phase: 'paused', step: run.steps, score });
    }
    expect((await app.visit('#/snake', { afresh: true })).run.version).toBe(2);
  });
});

test.each([
  ['a new option', GROWN[0], { mirror: 'on' }],
  ['a new value', GROWN[0], { pace: 'p7' }],
  ['second rules', GROWN[1], {}],
])('a run with %s has a link, and an app without it asks for an update', (_, game, chosen) => {
  const run = asReadToday(
    newRun(game, { mirror: 'off', size: 'small', pace: 'fast', ...chosen }, 7),
  );
  const code = encodeRun(game, run);
  expect(decodeRun(GROWN_RULEBOOK, code)).toEqual({ game, run });
  expect(() => decodeRun(RULEBOOK, code)).toThrow(NeedsUpdate);
});

test('a setting that is absent has its default, and one from a later release is kept', async () => {
  const stored = JSON.stringify({ format: 1, data: { theme: 'dark', later: 3 } });
  const app = await newDevice({ 'ascii-arcade/settings': stored }).openTab();
  app.changeSettings({ pad: true });
  expect(app.settings()).toMatchObject({ theme: 'dark', sound: true, pad: true, later: 3 });
});
