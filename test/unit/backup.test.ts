import { beforeAll, beforeEach, expect, test } from 'vitest';
import { FORMAT } from '../../src/data/store';
import { tenYears } from '../bench/ten-years';
import file from '../fixtures/export-1.json';
import { newDevice } from './device';
import { asReadToday } from './releases';
import { range } from './helpers';

let app, whole;
beforeAll(async () => void (whole = await migrated(file.entries)));
beforeEach(async () => void (app = await newDevice().openTab()));

const TEXT = JSON.stringify(file, null, 2);
const OWN = file.entries['run/snake/own'];
const BEST = file.entries['best/bird//1781524800000-1'];
const load = (content) => app.load(content);
const fileOf = (entries) => JSON.stringify({ ...file, entries });
const beside = (entries) => fileOf({ ...file.entries, ...entries });
const stored = () => app.entries();
const SAVED = 'saved/snake/s7';

/** What a device holds that had the file's entries in its storage. */
async function migrated(entries) {
  const texts = Object.entries(entries).map(([key, data]) => [
    `ascii-arcade/${key}`,
    JSON.stringify({ format: 1, data }),
  ]);
  return (await newDevice(Object.fromEntries(texts)).openTab()).entries();
}

test('a file of format 1 opens whole, says what it added, and adds nothing twice', async () => {
  expect(await load(TEXT)).toBe(
    'Added 1 Duel score, 1 best run, 1 daily result, 1 option set, 1 settings change, 4 saved runs, 9 finished games.',
  );
  expect(await load(TEXT)).toBe('Nothing new in this file.');
  expect(stored()).toEqual(whole);
});

test.each([
  ['a code fence and words around it', `My data:\n\`\`\`json\n${TEXT}\n\`\`\`\nEnjoy`],
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
  ['tabs and blank lines', `\n${JSON.stringify(file, null, '\t')}\n\n`],
  [
    'its keys in another order',
    JSON.stringify(file, (_, value) =>
      value?.size ? Object.fromEntries(Object.entries(value).reverse()) : value,
    ),
  ],
])('a file is read with %s', async (_, content) => {
  await load(content);
  expect(stored()).toEqual(whole);
});

test('of two records the better is kept', async () => {
  const fall = { ...BEST, score: 0, run: asReadToday({ ...BEST.run, moves: 'AAA', steps: 3 }) };
  const falls = [1, 2, 3, 4, 5].map((date) => [`best/bird//${date}-1`, { ...fall, date }]);
  await load(
    fileOf({
      ...Object.fromEntries(falls),
      'daily/snake/2026-06-14': { best: 200, onTheDay: false },
      'tally/duel/hard': [1, 0, 0],
    }),
  );
  await load(TEXT);
  expect(stored()).toEqual({
    ...whole,
    ...Object.fromEntries(falls.slice(0, 4)),
    'results/snake/2026-06': { 20260614: ['d', [200]] },
    'scores/bird': { played: 5, recent: {} },
  });
});

test('a run under way gives way only to itself, played further', async () => {
  const variant = (change) =>
    fileOf({ 'run/snake/own': { ...OWN, run: { ...OWN.run, ...change } } });
  await load(TEXT);
  for (const change of [{ moves: 'C3D' }, { moves: 'A3DA', steps: 8 }, { idle: 1, steps: 6 }])
    expect(await load(variant(change))).toBe('Nothing new in this file.');
  expect(stored()).toEqual(whole);
  expect(await load(variant({ idle: 3, steps: 8 }))).toBe('Added 1 saved run.');
  expect(stored()[SAVED].run.steps).toBe(8);
  expect(await load(variant({ seed: 8 }))).toBe('Added 1 saved run.');
  expect(app.waitingRuns('snake').map(({ run }) => [run.seed, run.steps])).toEqual([
    [7, 8],
    [8, 7],
  ]);
});

const ownWith = (change) => beside({ 'run/snake/own': { ...OWN, run: { ...OWN.run, ...change } } });
const many = (count, entryAt) => Object.fromEntries(range(count).map(entryAt));
const days = (count) =>
  many(count, (day) => [
    `daily/snake/${new Date(day * 86_400_000).toISOString().slice(0, 10)}`,
    { best: 0, onTheDay: true },
  ]);
const idle = { ...file.entries['run/feast/challenge'].run, moves: '', idle: 1e6, steps: 1e6 };
const idleRuns = (count) =>
  many(count, (date) => [`best/feast//${date}`, { run: idle, score: 2, date }]);

test.each([
  ['is empty', '', 'not JSON'],
  ['is cut short', TEXT.slice(0, -20), 'cut short'],
  ['is cut short in a code fence', `\`\`\`\n${TEXT.slice(0, -20)}\n\`\`\``, 'cut short'],
  ['is other JSON', '[1]', 'not a file that ASCII Arcade exported'],
  ['has a later format', JSON.stringify({ ...file, format: FORMAT + 1 }), 'newer release'],
  ['has rules that its format lacks', ownWith({ version: 2 }), '"run/snake/own" is damaged'],
  ['has an unknown entry', beside({ 'run/tetris/own': OWN }), '"run/tetris/own"'],
  ['has a damaged entry', ownWith({ moves: 'A9D' }), '"run/snake/own" is damaged'],
  ['has a false score', beside({ 'best/bird//1-1': { ...BEST, score: 99 } }), 'score of 99'],
  ['has too long a run', ownWith({ idle: 999_996, steps: 1_000_001 }), '1,000,000 steps'],
  ['has 23,000 idle runs of a million steps', fileOf(idleRuns(23_000)), '20,000,000 steps'],
  ['has too many entries', fileOf(days(50_001)), 'the limit is 50,000.'],
  ['is too large', TEXT.padEnd(25_000_001), '25 MB'],
])('a file that %s is refused, and changes nothing', async (_, content, cause) => {
  await expect(load(content)).rejects.toThrow(cause);
  expect(stored()).toEqual({});
});

test('a run past the limit stays behind, so that the rest can be imported', async () => {
  await load(TEXT);
  app.saveRun({ id: 'long', score: 0, run: { ...OWN.run, idle: 999_996, steps: 1_000_001 } });
  expect(app.exportAll().leftOut).toBe(1);
  expect(stored()).toEqual(whole);
});

test('runs that are too long together stay behind, the longest first', () => {
  for (const [key, data] of Object.entries(idleRuns(21)))
    app.writeText(key, JSON.stringify({ format: 1, data }));
  app.saveRun({ ...OWN, id: 's7' });
  const { text, leftOut } = app.exportAll();
  expect([leftOut, JSON.parse(text).entries[SAVED].run]).toEqual([2, OWN.run]);
});

test('ten years of play and 490 large levels are exported as a file that imports whole', async () => {
  const veteran = await newDevice(tenYears('2026-07-05')).openTab();
  for (const level of range(490)) {
    const rows = range(40).map((row) => (row === 0 ? 'o@1' : '').padEnd(80, '.'));
    veteran.saveDraft(`level${level}`, [`${'猫'.repeat(30)} ${level}`, ...rows].join('\n'));
  }
  const { text } = veteran.exportAll();
  const other = await newDevice().openTab();
  await other.load(text);
  expect([other.allDrafts().length, other.daysPlayed().size]).toEqual([490, 3653]);
});

test('with full storage, the report does not claim that anything was added', async () => {
  localStorage.setItem = () => {
    throw new Error('full');
  };
  await expect(load(TEXT)).rejects.toThrow('storage is blocked or full');
  expect(stored()).toEqual({});
});

test('five better records that do not fit leave the old five', async () => {
  const fall = { ...BEST, score: 0, run: { ...BEST.run, moves: 'AAA', steps: 3 } };
  const five = (record, from) =>
    many(5, (at) => [`best/bird//${from + at}-1`, { ...record, date: from + at }]);
  await load(fileOf(five(fall, 1)));
  const before = stored();
  expect(before).toMatchObject(five(fall, 1));
  localStorage.fill();
  await expect(load(fileOf(five(BEST, 10)))).rejects.toThrow('does not fit');
  expect((await newDevice({ ...localStorage }).openTab()).entries()).toEqual(before);
});

test('settings chosen here stay and the report says so, while the others come from the file', async () => {
  app.changeSettings({ theme: 'light' });
  expect(await load(TEXT)).toContain("Kept the settings chosen here, and left the file's.");
  expect(app.settings()).toMatchObject({ theme: 'light', sound: false, pad: true });
});

test('a file of format 1 lowers no count, and raises none twice', async () => {
  const hard = 'tally/duel/hard';
  app.writeText(hard, JSON.stringify({ format: 1, data: [3, 0, 1] }));
  await load(fileOf({ [hard]: [1, 5, 0] }));
  await load(fileOf({ [hard]: [1, 5, 0] }));
  expect(stored()[hard]).toEqual([3, 5, 1]);
});

test('other tabs hear of a whole import once', async () => {
  await load(fileOf(days(1000)));
  expect(localStorage.getItem('ascii-arcade.last-write')).toBe('1');
});
