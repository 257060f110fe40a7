// Every game gets second rules, just as docs/architecture.md says to add them: one more entry in the
// `versions` of its info.ts, and one more in the `rules` of its engine.ts.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newDevice } from './device';

const GAMES = ['snake', 'maze', 'feast', 'flappy', 'duel', 'bird', 'feathers'];
const [BEFORE, RELEASE_DAY, AFTER] = ['2027-03-01', '2027-03-02', '2027-03-03'];
const LEVEL = '#######\n#.....#\n#o@.1.#\n#.....#\n#######';
const pathsOf = (id) => ['info', 'engine'].map((file) => `../../src/games/${id}/${file}`);

const second = (first) => ({
  ...first,
  version: 2,
  dailyOptions: (day) => (day >= RELEASE_DAY ? first.dailyOptions(day) : []),
  start: (options, seed, level) => first.start(options, (seed + 1) >>> 0, level),
});

function releaseSecondRules() {
  for (const [info, engine] of GAMES.map(pathsOf)) {
    vi.doMock(info, async (real) => {
      const module = await real();
      return { ...module, versions: [module.info, second(module.info)] };
    });
    vi.doMock(engine, async (real) => {
      const { rules, bot } = (await real()).engine;
      return { engine: { bot, rules: [rules[0], second(rules[0])] } };
    });
  }
}

const noon = (day) => vi.setSystemTime(new Date(`${day}T12:00`));
let device, app, runCount;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  noon(BEFORE);
  runCount = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(runCount + 1));
  app = await (device = newDevice()).openTab();
});
afterEach(() => {
  vi.useRealTimers();
  for (const path of GAMES.flatMap(pathsOf)) vi.doUnmock(path);
});

async function update(day = AFTER) {
  noon(day);
  releaseSecondRules();
  app = await device.openTab();
}

/** The computer plays for the player, and after 200 steps throws the game. A short run is saved. */
async function play(address, maxSteps = Infinity) {
  const visit = await app.visit(address);
  const { cursor } = visit.loop;
  const { game } = cursor;
  const { options } = cursor.run;
  const seats = Array.from({ length: game.seats(options) }, (_, seat) => {
    const bot = app.engines[game.id].bot(options, seat);
    return { bot, memory: bot.start(seat) };
  });
  while (!game.outcome(cursor.state) && cursor.step < maxSteps) {
    const moves = seats.map((one, seat) => {
      if (cursor.step >= 200 && seat === 0) return cursor.step % game.moveCount;
      const [move, memory] = one.bot.decide(game.view(cursor.state), seat, one.memory);
      one.memory = memory;
      return move;
    });
    cursor.advance(moves);
  }
  vi.setSystemTime(Date.now() + 1000);
  runCount++;
  // A seek tells the visit of the moves that were made behind its back.
  visit.loop.seek(cursor.step);
  return { run: visit.run, result: visit.loop.frame.result };
}

const ownGame = (id) =>
  ({ maze: '#/maze?level=1', duel: '#/duel?rival=easy&size=small' })[id] ?? `#/${id}`;

describe.each(GAMES)('%s', (id) => {
  test('new runs get the second rules, and a saved one goes on by the first', async () => {
    const { run } = await play(ownGame(id), 3);
    await update();
    expect((await app.visit(ownGame(id))).run).toEqual(run);
    expect((await app.visit(ownGame(id), { afresh: true })).run.version).toBe(2);
  });

  test('an old link is raced by the first rules, and an old file imports', async () => {
    const { run, result } = await play(ownGame(id));
    const { text } = app.exportAll();
    device = newDevice();
    await update();
    expect(await app.load(text)).toMatch(/^Added/);
    const race = await app.visit(app.raceAgainst(run));
    expect([race.run.version, race.ghosts[0].last.result]).toEqual([1, result]);
  });
});

test.each(GAMES.filter((id) => id !== 'duel'))(
  '%s keeps a list of records for each version',
  async (id) => {
    for (let game = 0; game < 5; game++) await play(ownGame(id));
    const old = [...app.recordLists(id).values()];
    await update();
    expect((await app.visit(ownGame(id))).best).toBeUndefined();
    const { run } = await play(ownGame(id));
    expect([app.bestRuns(old[0][0].run), app.bestRuns(run).map((best) => best.run)]).toEqual([
      old[0],
      [run],
    ]);
    expect(old[0]).toHaveLength(5);
  },
);

test('Duel keeps a tally for each version', async () => {
  await play(ownGame('duel'));
  await update();
  for (let game = 0; game < 2; game++) await play(ownGame('duel'));
  const games = app
    .versionsOf('duel')
    .map((game) => app.tallyAgainst(game, 'easy').reduce((sum, count) => sum + count));
  expect(games).toEqual([1, 2]);
});

describe.each(['snake', 'feast', 'flappy', 'feathers'])('the daily of %s', (id) => {
  const daily = (day) => `#/${id}?daily=${day}`;

  test('keeps a past day its course and its result, and the streak goes on', async () => {
    const past = await play(daily(BEFORE));
    await update(RELEASE_DAY);
    const { run } = await play(daily(RELEASE_DAY));
    expect([(await app.visit(daily(BEFORE))).run.version, run.version]).toEqual([1, 2]);
    expect(app.dayRecord(id, BEFORE).best).toMatchObject(past.result);
    expect(app.bestRunOfDay(id, BEFORE)).toEqual(past.run);
    expect(app.streakOn(RELEASE_DAY, app.daysPlayed())).toBe(2);
  });

  test('stays on the course that it was begun on before the update', async () => {
    noon(RELEASE_DAY);
    const { run } = await play(daily(RELEASE_DAY), 3);
    await update(RELEASE_DAY);
    expect((await app.visit(daily(RELEASE_DAY))).run).toEqual(run);
  });
});

test('a seed in an address keeps its course, and the bests of the two versions stay apart', async () => {
  const old = await play('#/feathers?seed=7');
  await update();
  const [same, other] = [
    await app.visit('#/feathers?seed=7'),
    await app.visit('#/feathers?seed=7&rules=2'),
  ];
  expect([same.run.version, same.best]).toEqual([1, old.result]);
  expect([other.run.version, other.best]).toEqual([2, undefined]);
});

test('a drawn level is played by the second rules, and keeps a best run for each', async () => {
  app.saveDraft('mine', LEVEL);
  const old = await play('#/maze?draft=mine');
  await update();
  expect((await app.visit('#/maze?draft=mine')).best).toBeUndefined();
  const { run } = await play('#/maze?draft=mine');
  const bestOf = (setup) => app.bestOn(app.courseOf(setup), setup).run;
  expect([bestOf(old.run), bestOf(run), run.version]).toEqual([old.run, run, 2]);
});
