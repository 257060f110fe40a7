// What a run counts for: game x way in x day x help. Each expectation is written out, not worked out.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { newRun } from '../../src/core/run';
import { newDevice } from './device';

/** A Wednesday, some weeks after the two puzzles began. */
const TODAY = '2027-03-10';
const DAYS = {
  past: { day: '2027-03-03', openedOn: TODAY, now: TODAY },
  today: { day: TODAY, openedOn: TODAY, now: TODAY },
  future: { day: '2027-03-17', openedOn: TODAY, now: TODAY },
  'over midnight': { day: TODAY, openedOn: TODAY, now: '2027-03-11' },
};
const NOTHING = { onTheDay: false, isClosed: false, spentMs: 72_000 };
const [FINISH, CRASH] = [0, null].map((winner) => ({ winner, cause: '' }));

/** For each game with a daily: a Wednesday's options, another pace, and a good end with its medal. */
const GAMES = {
  feathers: { query: '&course=wind', result: { score: 10, par: 10 }, outcome: FINISH, medal: 4 },
  maze: {
    query: '&level=arrows&pace=turns',
    paced: '&level=arrows&pace=fast',
    result: { score: 30, par: 30 },
    outcome: FINISH,
    medal: 4,
  },
  snake: { query: '', paced: '&pace=fast', result: { score: 250 }, outcome: CRASH, medal: 2 },
  feast: { query: '', paced: '&pace=relaxed', result: { score: 30 }, outcome: CRASH, medal: 1 },
  flappy: { query: '', result: { score: 30 }, outcome: CRASH, medal: 3 },
  bird: { query: '', result: { score: 100 }, outcome: CRASH, medal: 4 },
};

let app;
beforeAll(async () => {
  vi.setSystemTime(`${TODAY}T12:00`);
  app = await newDevice().openTab();
});
afterAll(() => void vi.useRealTimers());

const sessionAt = (address) => app.openSession(address);

function waysInto(game, day) {
  const { query, paced } = GAMES[game];
  const seed = `#/${game}?seed=${day.replaceAll('-', '')}`;
  const { start } = sessionAt(seed + query);
  return {
    daily: `#/${game}?daily=${day}`,
    seed: seed + query,
    'a score to beat': `${seed}${query}&beat=5`,
    link: app.raceAgainst(start, 'Bo'),
    race: app.raceOwn(start),
    ...(paced && { 'another pace': seed + paced }),
    ...(paced && { 'a link at another pace': app.raceAgainst(sessionAt(seed + paced).start) }),
    practice: app.practiceAfter(start, 0),
    Watch: `${seed}${query}&autopilot=on`,
  };
}

function verdictAt(address, { result, outcome, help }, known = {}, openedOn = TODAY) {
  const session = sessionAt(address);
  const run = { ...session.start, ...(help && { help }) };
  return app.judge(session, { run, result, outcome }, { ...NOTHING, ...known }, openedOn);
}

const PLAYED = ['daily', 'seed', 'a score to beat', 'link', 'race', 'another pace'];

// prettier-ignore
const ON_A_DAYS_COURSE = [
  // way in     help       day              counts  streak  points  closes the day
  ['played',    undefined, 'past',          true,   false,  false,  false],
  ['played',    undefined, 'today',         true,   true,   true,   false],
  ['played',    undefined, 'future',        true,   false,  false,  false],
  ['played',    undefined, 'over midnight', true,   true,   true,   false],
  ['played',    'hint',    'past',          false,  false,  false,  false],
  ['played',    'hint',    'today',         false,  true,   false,  true],
  ['played',    'hint',    'future',        false,  false,  false,  true],
  ['played',    'hint',    'over midnight', false,  true,   false,  true],
  ['practice',  undefined, 'past',          false,  false,  false,  false],
  ['practice',  undefined, 'today',         false,  false,  false,  false],
  ['practice',  undefined, 'future',        false,  false,  false,  false],
  ['practice',  undefined, 'over midnight', false,  false,  false,  false],
  ['practice',  'hint',    'past',          false,  false,  false,  false],
  ['practice',  'hint',    'today',         false,  false,  false,  true],
  ['practice',  'hint',    'future',        false,  false,  false,  true],
  ['practice',  'hint',    'over midnight', false,  false,  false,  true],
  ['Watch',     undefined, 'past',          false,  false,  false,  false],
  ['Watch',     undefined, 'today',         false,  false,  false,  true],
  ['Watch',     undefined, 'future',        false,  false,  false,  true],
  ['Watch',     undefined, 'over midnight', false,  false,  false,  true],
];

describe.each(Object.keys(GAMES))("a day's course of %s", (game) => {
  const isPuzzle = game === 'feathers' || game === 'maze';
  test.each(ON_A_DAYS_COURSE)(
    '%s, with help %s, day: %s',
    (way, help, when, counts, streak, points, closes) => {
      const { day, openedOn, now } = DAYS[when];
      const ways = Object.entries(waysInto(game, day)).filter(([name]) =>
        way === 'played' ? PLAYED.some((one) => name.includes(one)) : name === way,
      );
      expect(ways.length).toBeGreaterThanOrEqual(way === 'played' ? 5 : 1);
      vi.setSystemTime(`${now}T00:01`);
      for (const [name, address] of ways) {
        const verdict = verdictAt(address, { ...GAMES[game], help }, {}, openedOn);
        expect(verdict, name).toMatchObject({
          course: { day, key: sessionAt(`#/${game}?daily=${day}`).course.key },
          countsFor: counts ? 'day' : 'none',
          medal: counts ? GAMES[game].medal : 0,
          keepsStreak: streak,
          isSaved: way !== 'Watch',
          closesDay: isPuzzle && closes,
          dayResult:
            isPuzzle && points ? { ...GAMES[game].result, points: 3, seconds: 72 } : undefined,
        });
      }
    },
  );
});

const DRAWN = '#######\n#.....#\n#o@.1.#\n#.....#\n#######';
const drawn = (level) => {
  const run = newRun(app.latestInfo('maze'), { level: '1', pace: 'relaxed' }, 5);
  return app.raceAgainst({ ...run, level });
};
const raceOn = (address) => app.raceAgainst(sessionAt(address).start);
const AT_PAR = { result: { score: 20, par: 20 }, outcome: FINISH };
const SCORE = { result: { score: 250 }, outcome: CRASH };

describe('a course of no day', () => {
  // prettier-ignore
  test.each([
    // way in                                                            end     counts for  medal
    ['own Snake',             () => '#/snake?size=medium',               SCORE,  'records',  2],
    ['own Flappy',            () => '#/flappy',                          SCORE,  'records',  4],
    ['own ASCII Bird',        () => '#/bird',                            SCORE,  'records',  4],
    ['own Feast',             () => '#/feast?pace=fast',                 SCORE,  'records',  4],
    ['Snake from a seed',     () => '#/snake?seed=7',                    SCORE,  'seed',     0],
    ['Snake from a link',     () => raceOn('#/snake?seed=7'),            SCORE,  'seed',     0],
    ["a date's other board",  () => '#/snake?seed=20270310&size=small',  SCORE,  'seed',     0],
    ['an endless level',      () => '#/maze?level=25',                   SCORE,  'records',  2],
    ['that from a link',      () => raceOn('#/maze?level=25'),           SCORE,  'seed',     0],
    ['a new long course',     () => '#/feathers?course=hop',             AT_PAR, 'records',  4],
    ['that from a seed',      () => '#/feathers?seed=7',                 AT_PAR, 'seed',     4],
    ["a date's other kind",   () => '#/feathers?seed=20270310',          AT_PAR, 'seed',     4],
    ['a short course',        () => '#/feathers?level=3',                AT_PAR, 'records',  4],
    ['that from a link',      () => raceOn('#/feathers?level=3'),        AT_PAR, 'records',  4],
    ['a level',               () => '#/maze?level=7&pace=turns',         AT_PAR, 'records',  4],
    ['that with a seed',      () => '#/maze?level=7&seed=9&pace=fast',   AT_PAR, 'records',  4],
    ['that from a link',      () => raceOn('#/maze?level=7'),            AT_PAR, 'records',  4],
    ['a generated level',     () => '#/maze?level=gate&seed=7',          AT_PAR, 'seed',     4],
    ['a drawn level',         () => drawn(DRAWN),                        AT_PAR, 'drawn',    4],
    ['a computer rival',      () => '#/duel?rival=easy',                 SCORE,  'tally',    0],
    ['that from a seed',      () => '#/duel?rival=easy&seed=7',          SCORE,  'none',     0],
    ['that from a link',      () => raceOn('#/duel?rival=easy'),         SCORE,  'none',     0],
    ['a friend',              () => '#/duel?rival=friend',               SCORE,  'none',     0],
  ])('%s (%#)', (_, address, end, countsFor, medal) => {
    const nothingOfADay = { keepsStreak: false, closesDay: false, dayResult: undefined };
    expect(verdictAt(address(), end)).toMatchObject({ countsFor, medal, ...nothingOfADay });
    for (const help of ['hint', 'practice', 'computer', 'route'])
      expect(verdictAt(address(), { ...end, help })).toMatchObject({
        ...{ countsFor: 'none', medal: 0, isNewBest: false },
        ...nothingOfADay,
      });
  });

  test("is no daily where a new seed happens to be today's date, or two friends play today's board", () => {
    const chance = vi
      .spyOn(crypto, 'getRandomValues')
      .mockImplementation((seeds) => seeds.fill(20270310));
    const byChance = verdictAt('#/flappy', SCORE);
    chance.mockRestore();
    expect(byChance).toMatchObject({ countsFor: 'records', keepsStreak: false });
    expect(verdictAt(`#/duel?daily=${TODAY}`, SCORE)).toMatchObject({
      countsFor: 'none',
      keepsStreak: false,
    });
  });

  test('is the same at any pace, and a drawn level under any name', () => {
    const keyAt = (address) => sessionAt(address).course.key;
    expect(keyAt('#/maze?level=7&pace=fast&seed=3')).toBe(keyAt('#/maze?level=7&pace=turns'));
    expect(keyAt(drawn(`Hall\n${DRAWN}`))).toBe(keyAt(drawn(DRAWN)));
    expect(keyAt(drawn(DRAWN.replace('1', '2')))).not.toBe(keyAt(drawn(DRAWN)));
    expect(keyAt('#/snake?seed=7&size=small')).not.toBe(keyAt('#/snake?seed=7'));
  });

  test('is a round of a match only between two friends who race no ghost', () => {
    const isRound = (address) => verdictAt(address, SCORE).isRound;
    const { start } = sessionAt('#/duel?rival=friend');
    expect(['#/duel?rival=friend', '#/duel?seed=7'].map(isRound)).toEqual([true, true]);
    expect(
      ['#/duel?rival=easy', app.raceAgainst(start), app.practiceAfter(start, 0)].map(isRound),
    ).toEqual([false, false, false]);
  });
});

describe("the day's result", () => {
  const [FEATHERS, MAZE] = ['feathers', 'maze'].map((game) => `#/${game}?daily=${TODAY}`);
  const finish = (address, score, par, known?) =>
    verdictAt(address, { result: { score, par }, outcome: FINISH }, known);

  // prettier-ignore
  test.each([
    // puzzle   score  par  points  medal
    [FEATHERS,  20,    20,  3,      4],
    [FEATHERS,  17,    20,  2,      3],
    [FEATHERS,  14,    20,  2,      2],
    [FEATHERS,  13,    20,  1,      1],
    [FEATHERS,  0,     20,  1,      1],
    [MAZE,      30,    30,  3,      4],
    [MAZE,      33,    30,  2,      3],
    [MAZE,      34,    30,  2,      2],
    [MAZE,      37,    30,  2,      2],
    [MAZE,      38,    30,  1,      1],
    [MAZE,      9,     9,   3,      4],
    [MAZE,      10,    9,   2,      2],
  ])('of %s with %i at a par of %i gives %i points and medal %i', (address, score, par, points, medal) => {
    expect(finish(address, score, par)).toMatchObject({ medal, dayResult: { points } });
  });

  test('is no crash, and no run that is still under way', () => {
    for (const outcome of [CRASH, null])
      expect(verdictAt(FEATHERS, { result: { score: 9 }, outcome })).toMatchObject({
        ...{ isResult: false, dayResult: undefined, medal: 0, isNewBest: false },
        keepsStreak: true,
      });
    expect(verdictAt('#/snake', { ...SCORE, outcome: null })).toMatchObject({ isResult: false });
  });

  test('is replaced only by a better finish, or by an equal one that has a time where it has none', () => {
    const had = (seconds) => ({ dayResult: { score: 33, par: 30, points: 2, seconds } });
    const steps = [
      finish(MAZE, 32, 30, had(10)),
      finish(MAZE, 33, 30, had(10)),
      finish(MAZE, 33, 30, had(72)),
      finish(MAZE, 34, 30, had(99)),
      finish(MAZE, 33, 30, had(undefined)),
    ].map(({ dayResult }) => dayResult?.score);
    expect(steps).toEqual([32, undefined, undefined, undefined, 33]);
  });

  test('stays as it is once closed, while the best and the medal still improve', () => {
    const known = { isClosed: true, best: { score: 38, par: 30 } };
    expect(finish(MAZE, 30, 30, known)).toMatchObject({
      ...{ dayState: 'closed', dayResult: undefined },
      ...{ countsFor: 'day', medal: 4, isNewBest: true },
    });
  });

  test('is not closed by a look at the way once it is at par, and is by a review before that', () => {
    const ways = waysInto('feathers', TODAY);
    const atPar = { dayResult: { score: 10, par: 10, points: 3, seconds: 5 } };
    expect(verdictAt(ways.Watch, AT_PAR, atPar)).toMatchObject({
      dayState: 'par',
      closesDay: false,
    });
    const oneFlap = { ...sessionAt(FEATHERS).start, moves: 'B', steps: 1 };
    for (const review of ['?lesson=1', '?lesson', '?review'])
      expect(verdictAt(app.practiceAfter(oneFlap, 1) + review, AT_PAR).closesDay).toBe(true);
  });
});

test('a new best beats an earlier one. A first result is one only among the records', () => {
  const isNewBest = (address, best?) => verdictAt(address, SCORE, { best }).isNewBest;
  for (const address of ['#/snake', '#/snake?seed=7', `#/snake?daily=${TODAY}`])
    expect([240, 250, 260].map((score) => isNewBest(address, { score }))).toEqual([
      true,
      false,
      false,
    ]);
  expect([isNewBest('#/snake'), isNewBest('#/snake?seed=7')]).toEqual([true, false]);
  expect(verdictAt('#/snake', { ...SCORE, result: { score: 0 } }).isNewBest).toBe(false);
});
