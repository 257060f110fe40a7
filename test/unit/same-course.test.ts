// A course is the same course whichever way it was reached, and no bound or clock takes away what was earned.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { record, runOn } from '../../src/core/run';
import { mondayOf, shiftDay } from '../../src/data/day';
import { movesFor } from '../tools/dailies';
import { newDevice } from './device';
import { range } from './helpers';

const TODAY = '2027-03-17';
const [FEATHERS, MAZE] = ['feathers', 'maze'].map((game) => `#/${game}?daily=${TODAY}`);
const [FLAPS, STEPS] = ['feathers', 'maze'].map((game) => movesFor(game, TODAY, 'par'));
const setDay = (day) => vi.setSystemTime(`${day}T12:00`);
let device, app;

beforeEach(async () => {
  app = await (device = newDevice()).openTab();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'] });
  setDay(TODAY);
});
afterEach(() => void vi.useRealTimers());

async function play(address, moves, seconds = 1) {
  const visit = await app.visit(address);
  visit.loop.resume();
  vi.advanceTimersByTime(seconds * 1000);
  for (const move of moves) visit.loop.input(0, move);
  return visit;
}

/** Plays a day's puzzle on that day, and comes back to today. */
async function playOn(day, game, skill = 'par') {
  setDay(day);
  await play(`#/${game}?daily=${day}`, movesFor(game, day, skill));
  setDay(TODAY);
}

/** Snake runs into a wall. */
async function crash(address) {
  const visit = await play(address, [0]);
  vi.advanceTimersByTime(10_000);
  return visit;
}

const pointsIn = (game, day = TODAY) => app.dayRecord(game, day).dayResult?.points;
const streak = () => app.currentStreak();

async function runOf(address, moves, options = {}) {
  const { start } = (await app.sessionAt(address)).session;
  const setup = runOn({ ...start, options: { ...start.options, ...options } });
  return moves.reduce((run, move) => record(app.infoOf(run), run, [move]), setup);
}

describe("today's puzzle", () => {
  test("is the daily in a race against a friend's run in real time", async () => {
    const visit = await app.visit(
      app.raceAgainst(await runOf(MAZE, STEPS, { pace: 'normal' }), 'Bo'),
    );
    for (const [step, way] of STEPS.entries()) {
      visit.loop.input(0, way);
      while (visit.run.steps === step) vi.advanceTimersByTime(10);
    }
    expect([visit.run.options.pace, pointsIn('maze'), streak()]).toEqual(['normal', 3, 1]);
    expect(app.bestRunOfDay('maze', TODAY)).toEqual(visit.run);
  });

  test('is the daily at the address of its seed, and goes on at either address', async () => {
    await play('#/feathers?course=wind&seed=20270317', FLAPS.slice(0, 5));
    await play(FEATHERS, FLAPS.slice(5, 9));
    await play('#/feathers?course=wind&seed=20270317', FLAPS.slice(9));
    expect([pointsIn('feathers'), streak()]).toEqual([3, 1]);
  });

  test('loses nothing to practice at its first step, or to New game', async () => {
    const { run } = await play(FEATHERS, FLAPS.slice(0, 5));
    await play(app.practiceAfter(run, 0), [1, 0]);
    const visit = await app.visit(FEATHERS);
    expect(visit.run).toEqual(run);
    visit.newGame();
    for (const flap of FLAPS) visit.loop.input(0, flap);
    expect(pointsIn('feathers')).toBe(3);
  });

  test('keeps its better result when a file brings a worse one or a single move', async () => {
    await play(FEATHERS, [FLAPS[0]]);
    await play(MAZE, movesFor('maze', TODAY, 'less'));
    const { text } = app.exportAll();
    app = await newDevice().openTab();
    await play(FEATHERS, FLAPS, 30);
    await play(MAZE, STEPS, 40);
    await app.load(text);
    expect(['feathers', 'maze'].map((game) => app.dayRecord(game, TODAY).dayResult)).toMatchObject([
      { points: 3, seconds: 30 },
      { points: 3, seconds: 40 },
    ]);
  });

  test('waits through a move in each of 40 past days, of which the latest 29 wait too', async () => {
    const { run } = await play(FEATHERS, FLAPS.slice(0, 5));
    const past = range(40).map((back) => `#/feathers?daily=${shiftDay('2026-12-01', -back)}`);
    for (const address of past) await play(address, [1]);
    const steps = [];
    for (const address of past) steps.push((await app.visit(address)).run.steps);
    expect((await app.visit(FEATHERS)).run).toEqual(run);
    expect(steps).toEqual([...Array(11).fill(0), ...Array(29).fill(1)]);
  });

  test('has its result to open while another try is under way', async () => {
    const { run } = await play(MAZE, movesFor('maze', TODAY, 'less'));
    await play(MAZE, STEPS.slice(0, 3));
    expect((await app.visit(app.resultAddress('maze', TODAY))).ending.run).toEqual(run);
    expect((await app.visit(MAZE)).run.steps).toBe(3);
  });

  test('counts for the day on which it was opened, also after a reload past midnight', async () => {
    vi.setSystemTime(`${TODAY}T23:59`);
    const { openedOn } = await play(FEATHERS, FLAPS.slice(0, 5), 120);
    const { loop } = await app.visit(FEATHERS, { snapshot: { openedOn } });
    loop.resume();
    for (const flap of FLAPS.slice(5)) loop.input(0, flap);
    expect([pointsIn('feathers'), app.daysPlayed().size]).toEqual([3, 1]);
  });

  test('is timed over all tries and visits, but not in a pause or while it is hidden', async () => {
    const first = await play(MAZE, STEPS.slice(0, 3), 10);
    first.loop.pause();
    vi.advanceTimersByTime(500_000);
    first.loop.resume();
    vi.advanceTimersByTime(20_000);
    first.setOnScreen(false);
    vi.advanceTimersByTime(500_000);
    const second = await play(MAZE, [], 40);
    second.restart();
    vi.advanceTimersByTime(2000);
    for (const way of STEPS) second.loop.input(0, way);
    expect(app.dayRecord('maze', TODAY).dayResult).toMatchObject({ points: 3, seconds: 72 });
  });
});

test.each(['feathers', 'snake'])(
  'an old day of %s has its result after 20 later ones',
  async (game) => {
    const finish = (day) =>
      game === 'snake'
        ? crash(`#/snake?daily=${day}`)
        : play(`#/feathers?daily=${day}`, movesFor(game, day, 'less'));
    for (const back of range(20)) await finish(shiftDay(TODAY, -back));
    const { run } = await finish('2027-01-05');
    expect((await app.visit(app.resultAddress(game, '2027-01-05'))).ending.run).toEqual(run);
  },
);

test('runs give way from the oldest day on, but for the one just played, and results stay', async () => {
  const days = range(5).map((back) => shiftDay(TODAY, -back));
  const courseOn = (day) => app.courseOf(app.dailySetup('snake', day));
  for (const day of days)
    app.addToRecord(courseOn(day), {
      best: { score: 10, run: 'A'.repeat(app.RUN_CHARACTERS_KEPT / 2.4) },
    });
  app.dropOldRuns('snake', courseOn(days[3]).key);
  expect(days.map((day) => app.hasBestRun('snake', day))).toEqual([true, true, false, true, false]);
  expect(days.map((day) => app.dayRecord('snake', day).best.score)).toEqual(Array(5).fill(10));
});

describe('a drawn level', () => {
  const LEVEL = 'Hall\n#######\n#.....#\n#o@.1.#\n#.....#\n#######';
  const WALLED = LEVEL.replace('#o@.1', '#o@#1');
  const [STRAIGHT, ROUND] = [
    [1, 1],
    [0, 1, 1, 2],
  ];
  const at = (id) => `#/maze?draft=${id}&pace=turns`;

  test('has the result of a race once it is kept, and a worse run is no new best', async () => {
    const ghost = { ...(await runOf('#/maze?level=1&pace=turns', ROUND)), level: LEVEL };
    await play(app.raceAgainst(ghost, 'Bo'), STRAIGHT);
    app.keep(LEVEL);
    const worse = await play(at(app.draftWith(LEVEL)), ROUND);
    expect([worse.best.score, worse.ending.isNewBest]).toEqual([2, false]);
  });

  test('has its best back with its board', async () => {
    app.saveDraft('mine', LEVEL);
    await play(at('mine'), STRAIGHT);
    app.saveDraft('mine', WALLED);
    await play(at('mine'), ROUND);
    expect([WALLED, LEVEL].map((text) => app.bestOnLevel(text).score)).toEqual([4, 2]);
  });

  test('that was changed on two devices has each saved run on its own board', async () => {
    app.saveDraft('mine', LEVEL);
    const [original, here] = [app.exportAll().text, app];
    app = await newDevice().openTab();
    await app.load(original);
    app.saveDraft('mine', WALLED);
    await play(at('mine'), [0, 1]);
    const changed = app.exportAll().text;
    device.use();
    app = here;
    const longer = LEVEL.replace('1', '2');
    app.saveDraft('mine', longer);
    await play(at('mine'), [2]);
    await app.load(changed);
    const saved = async (text) => (await app.visit(at(app.draftWith(text)))).run.moves;
    expect([await saved(WALLED), await saved(longer)]).toEqual(['AB', 'C']);
  });
});

test('one run is one ghost, by a link with a name and from the records', async () => {
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(() => draw(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const { run } = await crash('#/flappy');
  const race = await play(app.raceAgainst(run, 'Ana'), [0]);
  vi.advanceTimersByTime(100);
  race.loop.pause();
  const { ghosts, loop } = await app.visit(app.raceOwn(run));
  expect([ghosts.map(({ isMine }) => isMine), loop.phase]).toEqual([[true], 'paused']);
});

describe('a week with a friend', () => {
  const MONDAY = mondayOf(TODAY);
  const resultOf = (points, run?) => ({ score: 20, par: 20, points, seconds: 5, run });
  const ben = (monday, points) => ({
    ...{ ids: ['benbenbe'], name: 'BEN', nameStamp: 1 },
    weeks: {
      [monday]: app.weekOf(monday, (_, day) =>
        day === monday ? resultOf(points, 'A') : undefined,
      ),
    },
  });
  const winners = () =>
    app.weeksPlayed().map((monday) => app.standings(app.members(), monday)[0].member.name);

  test('is kept or dropped whole, so its winner stays', async () => {
    await playOn(MONDAY, 'maze');
    app.addFriend(ben(MONDAY, 1));
    for (const later of range(60)) {
      const monday = shiftDay(MONDAY, 7 * (later + 1));
      setDay(monday);
      app.addToRecord(app.courseOf(app.dailySetup('maze', monday)), { dayResult: resultOf(3) });
      app.dropOldWeeks();
      expect(winners()).toEqual(Array(Math.min(53, later + 2)).fill('You'));
    }
    expect(app.friends()[0].weeks).toEqual({});
  });

  test.each([-80, 80, -730, 730])(
    'comes to no harm from a clock that is wrong by %i days',
    async (error) => {
      for (const back of range(53)) app.addFriend(ben(shiftDay(MONDAY, -7 * back), 1));
      await play(FEATHERS, FLAPS);
      const week = () => [app.ownWeek(MONDAY), app.friends()[0].weeks[MONDAY]];
      const before = week();
      const wrong = shiftDay(TODAY, error);
      await playOn(wrong, 'feathers');
      setDay(wrong);
      app.addFriend(ben(mondayOf(wrong), 1));
      await app.load(app.exportAll().text);
      setDay(TODAY);
      expect(week()).toEqual(before);
      expect(app.dayRunsOf(before[0], MONDAY)).toHaveLength(1);
      expect(app.weeksPlayed().length).toBeGreaterThanOrEqual(52);
    },
  );

  test("comes from a link's moves and times, and the better result stands", async () => {
    const links = [];
    for (const skill of ['less', 'par']) {
      const { run } = await play(MAZE, movesFor('maze', TODAY, skill), 36);
      const results = app.dayRunsOf(app.ownWeek(MONDAY), MONDAY);
      links.push(app.weekCodeOf({ sender: ben(MONDAY, 0), day: TODAY, run, results }));
    }
    for (const order of [links, links.toReversed()]) {
      newDevice().use();
      for (const code of order)
        app.addFriend(atOnce(app.senderByPlaying(app.rules, app.readWeekCode(code))));
      expect(app.dayEntries(app.members(), 'maze', TODAY)).toMatchObject([
        { result: { points: 3, seconds: 72 } },
      ]);
    }
  });
});

test.each([-730, 730])(
  'the run that was played last opens, after one with a clock wrong by %i days',
  async (error) => {
    const begin = async (size) => {
      const visit = await play(`#/snake?size=${size}`, [0]);
      vi.advanceTimersByTime(400);
      visit.loop.pause();
      return (await app.visit('#/snake')).run.options.size;
    };
    const opened = [await begin('small')];
    setDay(shiftDay(TODAY, error));
    opened.push(await begin('large'));
    setDay(TODAY);
    opened.push(await begin('medium'));
    expect(opened).toEqual(['small', 'large', 'medium']);
  },
);

test('a result that storage has no room for says so', async () => {
  const stored = (await play(MAZE, STEPS)).ending.isStored;
  device.storage.fill();
  expect([stored, (await play(FEATHERS, FLAPS)).ending.isStored]).toEqual([true, false]);
});

test('a damaged entry comes back from the whole copy in the journal', async () => {
  vi.useRealTimers();
  app = await device.startUp();
  app.setOwnName('Ana');
  app.ensureOwnId();
  const before = app.me();
  device.storage['ascii-arcade/player'] = '{"format":1,"data":{"ids":["ab';
  app = await device.startUp();
  expect([app.me(), app.currentNotices()]).toEqual([before, []]);
});

describe('an import', () => {
  test('brings each setting that was not chosen here', async () => {
    app.changeSettings({ theme: 'light', pad: true, sound: true });
    const { text } = app.exportAll();
    app = await newDevice().openTab();
    app.changeSettings({ sound: false });
    await app.load(text);
    expect(app.settings()).toMatchObject({ theme: 'light', pad: true, sound: false });
  });

  test.each([
    ['Zed', 'Abe'],
    ['Abe', 'Zed'],
  ])('gives the name that was given last, %s then %s, and says so', async (earlier, later) => {
    app.setOwnName(earlier);
    const [old, here] = [app.exportAll().text, app];
    vi.advanceTimersByTime(5000);
    app = await newDevice().openTab();
    app.setOwnName(later);
    expect([await app.load(old), app.me().name]).toEqual(['Nothing new in this file.', later]);
    const { text } = app.exportAll();
    device.use();
    expect([await here.load(text), here.me().name]).toEqual([`Your name is now ${later}.`, later]);
  });

  test('keeps a name that the other device skipped', async () => {
    app.setOwnName('Ana');
    const { text } = app.exportAll();
    vi.advanceTimersByTime(5000);
    app = await newDevice().openTab();
    app.setOwnName('');
    await app.load(text);
    expect(app.me().name).toBe('Ana');
  });
});
