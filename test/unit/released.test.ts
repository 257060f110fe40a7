// All that a release has stored or shared opens with the same result: today, and after a game grows.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { resultOf } from '../../src/core/game';
import { decodeRun, encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { snake } from '../../src/games/snake/rules';
import file from '../fixtures/export-1-full.json';
import file2 from '../fixtures/export-2.json';
import puzzlesFile from '../fixtures/export-2-puzzles.json';
import fullFile from '../fixtures/export-2-full.json';
import file3 from '../fixtures/export-3.json';
import fullLinks from '../fixtures/links-2-full.json';
import screens from '../fixtures/screens-2-full.json';
import weekFile from '../fixtures/export-3-week.json';
import weekLinks from '../fixtures/links-3.json';
import weekStorage from '../fixtures/storage-3-week.json';
import { atOnce } from '../../src/core/at-once';
import storage3 from '../fixtures/storage-3.json';
import fullStorage from '../fixtures/storage-2-full.json';
import links from '../fixtures/links-1-every-option.json';
import puzzleLinks from '../fixtures/links-2-puzzles.json';
import storage from '../fixtures/storage-1-full.json';
import storage2 from '../fixtures/storage-2.json';
import puzzles from '../fixtures/storage-2-puzzles.json';
import { byDay, byOldKeys } from '../tools/old-keys';
import { newDevice } from './device';
import { lastState, range, RULEBOOK } from './helpers';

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

describe.each([
  ['today', [snake], RULEBOOK],
  ['after Snake has grown', GROWN, GROWN_RULEBOOK],
])('%s', (_, rules, rulebook) => {
  const [INFO, ENGINE] = ['info', 'engine'].map((file) => `../../src/games/snake/${file}`);
  beforeAll(() => {
    vi.doMock(INFO, async (real) => ({ ...(await real()), versions: rules }));
    vi.doMock(ENGINE, async (real) => ({ engine: { ...(await real()).engine, rules } }));
  });
  afterAll(() => [INFO, ENGINE].forEach((path) => vi.doUnmock(path)));
  // No daily of the fixtures lies in the future.
  beforeAll(() => void vi.setSystemTime('2027-01-01'));
  afterAll(() => void vi.useRealTimers());

  test('a link for every option gives its result, and is written as it was unless a chat app would break it', () => {
    for (const link of links) {
      const { game, run } = decodeRun(rulebook, link.code);
      const state = lastState(game, run);
      expect(link).toMatchObject({
        options: without('mirror', run.options),
        steps: run.steps,
        score: game.score(state),
        outcome: game.outcome(state),
        view: checksum(JSON.stringify(game.view(state))),
      });
      expect(encodeRun(game, run) === link.code).toBe(!/[a-z0-9]{251}/i.test(link.code));
    }
  });

  test('a full storage is read whole, and reading leaves it as it is', async () => {
    const device = newDevice(storage);
    const app = await device.openTab({ migrates: false });
    expect(without('mirror', app.entries())).toEqual(without('snapshot', file.entries));
    expect([{ ...device.storage }, app.currentNotices()]).toEqual([storage, []]);
  });

  test('so it is once it has been migrated', async () => {
    const app = await newDevice(storage).openTab();
    expect(without('mirror', app.entries())).toEqual(without('snapshot', file.entries));
    expect([app.needsMigration(), app.currentNotices()]).toEqual([false, []]);
  });

  test('every saved run goes on where it was, by its own rules', async () => {
    const app = await newDevice(storage).openTab();
    const saves = Object.entries(file.entries).filter(([key]) => key.startsWith('run/'));
    expect(Object.values(storage).join()).toContain('"snapshot"');
    for (const [key, { run, score }] of saves) {
      const daily = key.endsWith('daily')
        ? String(run.seed).replace(/(....)(..)/, '$1-$2-')
        : undefined;
      const { loop } = await app.visit(
        app.addressOf(run.game, key.endsWith('own') ? {} : { ...run, daily }),
      );
      expect(loop.frame).toMatchObject({ phase: 'paused', step: run.steps, score });
    }
    expect((await app.visit('#/snake', { afresh: true })).run.version).toBe(rules.length);
  });

  test('storage and a file of format 2 hold the same, and open whole', async () => {
    const exported = (app) =>
      without('mirror', byOldKeys(byDay(JSON.parse(app.exportAll().text).entries)));
    const stored = await newDevice(storage2).openTab();
    expect(exported(stored)).toEqual(file2.entries);
    expect(stored.entries()['tally/duel/hard']).toEqual([4, 4, 1]);
    const imported = await newDevice().openTab();
    await imported.load(JSON.stringify(file2));
    expect(exported(imported)).toEqual(file2.entries);
  });

  test('an exported file is imported whole', async () => {
    const app = await newDevice().openTab();
    await app.load(JSON.stringify(file));
    expect(without('mirror', app.entries())).toEqual(without('snapshot', file.entries));
  });
});

test.each([
  ['a new option', GROWN[0], { mirror: 'on' }],
  ['a new value', GROWN[0], { pace: 'p7' }],
  ['second rules', GROWN[1], {}],
])('a run with %s needs format 2, and an app without it asks for an update', (_, game, chosen) => {
  const run = newRun(game, { mirror: 'off', size: 'small', pace: 'fast', ...chosen }, 7);
  const code = encodeRun(game, run);
  expect(code).toMatch(/^2-/);
  expect(decodeRun(GROWN_RULEBOOK, code)).toEqual({ game, run });
  expect(() => decodeRun(RULEBOOK, code)).toThrow('Update the app');
});

test('a setting that is absent has its default, and one from a later release is kept', async () => {
  const stored = JSON.stringify({ format: 1, data: { theme: 'dark', later: 3 } });
  const app = await newDevice({ 'ascii-arcade/settings': stored }).openTab();
  app.changeSettings({ pad: true });
  expect(app.entries().settings).toMatchObject({ theme: 'dark', sound: true, pad: true, later: 3 });
});

test.each(puzzleLinks)('a recorded link of Feathers or Maze gives its result (%#)', (link) => {
  const { game, run } = decodeRun(RULEBOOK, link.code);
  const result = resultOf(game, lastState(game, run));
  expect({ code: encodeRun(game, run), steps: run.steps, ...result }).toEqual(link);
});

test.each(fullLinks)('a link that version 1.1.0 shared gives its result (%#)', (link) => {
  const { game, run } = decodeRun(RULEBOOK, link.code);
  const result = resultOf(game, lastState(game, run));
  const { message } = link;
  expect({
    message,
    code: encodeRun(game, run),
    game: game.id,
    steps: run.steps,
    ...result,
  }).toEqual(link);
});

/** A run of Feathers from before it had options is read with their defaults. */
const withClassicCourse = (stored) =>
  JSON.parse(JSON.stringify(stored), (_, one) =>
    one?.game === 'feathers' ? { ...one, options: { course: 'classic', level: '' } } : one,
  );

/** An entry of format 2 as the present format holds it. A seed's tries are checked by themselves. */
function inPresentFormat([key, data]) {
  const { origin, best, ...rest } = typeof data === 'object' ? data : {};
  if (key.startsWith('levels/'))
    return [[key, { ...rest, bests: best ? [best] : [], marks: [expect.any(String)], past: [] }]];
  if (key.endsWith('/race')) return [[`${key}-${data.run.seed}`, { ...rest, ghosts: [origin] }]];
  if (key === 'run/maze/challenge') return [[`run/maze/level-${origin.split('-')[0]}`, rest]];
  return key.startsWith('courses/') ? [] : [[key, data]];
}

describe.each([
  ['puzzles, races and levels', puzzles, puzzlesFile],
  ['all that version 1.1.0 keeps', fullStorage, fullFile],
])('storage and a file with %s', (_, texts, { entries }) => {
  const exported = (app) => JSON.parse(app.exportAll().text).entries;
  const imported = async () => {
    const app = await newDevice().openTab();
    await app.load(JSON.stringify({ app: 'ascii-arcade', format: 2, entries }));
    return app;
  };

  test('hold the same', async () => {
    const stored = exported(await newDevice(texts).openTab());
    const app = await imported();
    expect([exported(app), app.currentNotices()]).toEqual([stored, []]);
  });

  test('open whole', async () => {
    const app = await imported();
    const expected = Object.fromEntries(
      Object.entries(withClassicCourse(entries)).flatMap(inPresentFormat),
    );
    const isDays = ([key]) => key.startsWith('days/');
    const found = byOldKeys(exported(app));
    for (const one of Object.entries(expected)) {
      const [key, data] = one;
      if (!isDays(one)) expect(found[key], key).toEqual(data);
      else for (const date in data) expect(found[key][date].slice(0, 4), key).toEqual(data[date]);
    }
    for (const [seed, [firstId, isRouteSeen]] of Object.entries(entries['courses/feathers'])) {
      const setup = { game: 'feathers', version: 1, options: {}, seed: Number(seed) };
      expect(app.courseRecord(setup)).toMatchObject({ firstId, isRouteSeen });
    }
  });
});

test.each(screens)(
  'the run that version 1.1.0 saved as $key goes on at its address',
  async (saved) => {
    const { loop } = await (await newDevice(fullStorage).openTab()).visit(saved.address);
    expect(loop.frame).toMatchObject({ phase: 'paused', step: saved.steps, score: saved.score });
  },
);

test('storage and a file of format 3 hold the same, and open whole', async () => {
  vi.setSystemTime('2026-12-27T15:00Z');
  const device = newDevice(storage3);
  const stored = await device.openTab();
  expect([JSON.parse(stored.exportAll().text), { ...device.storage }]).toEqual([
    withClassicCourse(file3),
    storage3,
  ]);
  const race = await stored.visit('#/feathers?daily=2026-12-20');
  expect([race.run.steps, race.ghosts.length]).toEqual([2, 1]);
  expect((await stored.visit('#/duel?rival=friend')).tally).toEqual([0, 0, 1]);

  const imported = await newDevice().openTab();
  await imported.load(JSON.stringify(file3));
  expect([JSON.parse(imported.exportAll().text), imported.currentNotices()]).toEqual([
    withClassicCourse(file3),
    [],
  ]);
  vi.useRealTimers();
});

test('a first try that version 1.1.0 left in progress is still the first try', async () => {
  const app = await newDevice(fullStorage).openTab();
  const { run, id } = await app.visit('#/feathers?daily=2026-12-27');
  expect([app.isFirstTry(run, id), run.help]).toEqual([true, undefined]);
});

test('a level that was changed on two devices is kept as two, however often it is imported', async () => {
  const app = await newDevice(puzzles).openTab();
  const changed = JSON.stringify(puzzlesFile).replace('#o@.x.#', '#o@.1.#');
  expect(await app.load(changed)).toBe('Added 1 level.');
  expect(await app.load(changed)).toBe('Nothing new in this file.');
  expect(JSON.stringify(app.entries())).toMatch(/^(?=.*#o@\.x)(?=.*#o@\.1)/);
});

test('one whose best run was made under another name stays one level', async () => {
  const file = structuredClone(puzzlesFile);
  const { run } = file.entries['levels/maze/mine'].best;
  run.level = run.level.replace('Café', 'Inn');
  const app = await newDevice(puzzles).openTab();
  const before = app.allDrafts();
  expect(await app.load(JSON.stringify(file))).toBe('Nothing new in this file.');
  expect(app.allDrafts()).toEqual(before);
});

test('a level of format 2 that was renamed or deleted here stays so when its old file is imported', async () => {
  const app = await newDevice(puzzles).openTab();
  app.saveDraft('mine', app.draft('mine').read().text.replace('Café', 'Inn'));
  app.removeDraft('broken');
  const before = app.allDrafts();
  expect(await app.load(JSON.stringify(puzzlesFile))).toBe(
    'Nothing new in this file. Left out 1 level that was deleted on this device.',
  );
  expect(app.allDrafts()).toEqual(before);
});

test('a file with a level past the limit is refused', async () => {
  const long = JSON.stringify(puzzlesFile).replace('#o@.x.#', '.'.repeat(20_001));
  await expect((await newDevice().openTab()).load(long)).rejects.toThrow('20,000 characters');
});

describe('the week of the two puzzles, with friends', () => {
  beforeAll(() => void vi.setSystemTime('2027-01-03T12:00'));
  afterAll(() => void vi.useRealTimers());

  test.each(weekLinks)('a link of format 3 gives its sender and results (%#)', async (link) => {
    const app = await newDevice().openTab();
    const read = app.readWeekCode(link.code);
    const sender = atOnce(app.senderByPlaying(app.rules, read));
    expect({
      sender,
      moves: read.run.moves,
      code: app.weekCodeOf(sender, read.run, read.day),
    }).toEqual(link);
  });

  test('storage and a file hold the same, and open whole', async () => {
    const imported = await newDevice().openTab();
    await imported.load(JSON.stringify(weekFile));
    expect(JSON.parse(imported.exportAll().text)).toEqual(weekFile);

    const app = await newDevice(weekStorage).openTab();
    expect([JSON.parse(app.exportAll().text), app.currentNotices()]).toEqual([weekFile, []]);
    const table = app.standings(app.members(), '2026-12-28');
    expect(table.map(({ member, total }) => [member.name, total])).toEqual([
      ['Zoë', 42],
      ['You', 9],
    ]);
    expect(['2026-12-28', '2026-12-29'].map((day) => app.dailyMedal('maze', day))).toEqual([4, 0]);
    expect(new app.Pencil(await app.visit('#/feathers?daily=2027-01-03')).sketch.flaps).toEqual([
      1,
    ]);
    expect((await app.visit('#/feathers?level=9')).run.steps).toBe(1);
  });
});
