import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { encodeRun } from '../../src/core/links/links';
import { duel } from '../../src/games/duel/rules';
import { feathers } from '../../src/games/feathers/rules/game';
import { snake } from '../../src/games/snake/rules';
import { Ghost } from '../../src/play/ghost';
import { longSnakeRun } from '../bench/long-run';
import { newDevice } from './device';
import { cursorAtEnd, play, range, runs } from './helpers';

const DAY = '2026-07-05';
/** With that day's seed, the food lies straight above the snake. */
const [SEED, EATS, STARVES] = [20260705, 0, 2];
const snakeRun = (move, seed = SEED) =>
  play(snake, {}, seed, 99, (_, step) => [step ? null : move]).run;
const ghostOf = (game, run) => new Ghost(cursorAtEnd(game, run), encodeRun(game, run));
let app;

beforeEach(async () => {
  app = await newDevice().openTab();
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
});
afterEach(() => void vi.useRealTimers());

const orderIn = ({ run, loop, ghosts }) =>
  app.compareEnds(run, loop.frame, app.bestGhost(ghosts).last);

async function race(run, move, ms = 10_000) {
  const visit = await app.visit(app.raceAgainst(run));
  visit.loop.resume();
  visit.loop.input(0, move);
  vi.advanceTimersByTime(ms);
  visit.loop.pause();
  return { visit, order: Math.sign(orderIn(visit)) };
}

test('a ghost is where its run was at the same moment, in whatever order it is asked', () => {
  fc.assert(
    fc.property(runs, fc.array(fc.nat()), ({ game, run, states }, picks) => {
      const [ghost, live] = [ghostOf(game, run), cursorAtEnd(game, run)];
      for (const pick of picks) {
        live.seek(pick % states.length);
        const { step, view } = ghost.beside(live);
        expect(view).toEqual(game.view(states[step]));
        // A snake that stands at a rock takes steps in no time.
        if (game.delay(live.state) !== null || game.delay(states[0]) === null)
          expect(step).toBe(live.step);
      }
    }),
  );
});

test('a ghost that has eaten more, and so is faster, takes more steps in the same time', () => {
  const ghost = ghostOf(snake, longSnakeRun((steps) => steps < 3000).run);
  const first = ghost.beside({ step: 0, elapsedMs: 5000 }).step;
  const [before, after] = [100_000, 105_000].map((ms) => ghost.beside({ step: 0, elapsedMs: ms }));
  expect(after.step - before.step).toBeGreaterThan(first);
  expect(ghost.beside({ step: 0, elapsedMs: 1e9 })).toEqual(ghost.last);
});

test.each([
  [STARVES, EATS, -1],
  [EATS, EATS, 0],
  [EATS, STARVES, 1],
])('against move %i, move %i stands at %i', async (theirs, ours, order) => {
  expect((await race(snakeRun(theirs), ours)).order).toBe(order);
});

test("a race on today's daily is the player's daily", async () => {
  await race(snakeRun(STARVES), EATS);
  expect(app.dayRecord('snake', DAY)).toMatchObject({ best: { score: 10 }, onTheDay: true });
  expect((await app.visit(`#/snake?daily=${DAY}`)).best.run).toEqual(snakeRun(EATS));
});

test('it stays so past midnight', async () => {
  await race(snakeRun(STARVES), EATS, 400);
  vi.setSystemTime(new Date(2026, 6, 6, 0, 1));
  const { visit } = await race(snakeRun(STARVES), EATS);
  expect([visit.loop.frame.score, app.dayRecord('snake', DAY).best.score]).toEqual([10, 10]);
  expect(app.isPlayed(app.dayRecord('snake', '2026-07-06'))).toBe(false);
});

test("any other race leaves the player's runs and records alone", async () => {
  const own = await app.visit('#/snake?seed=5');
  own.loop.input(0, EATS);
  vi.advanceTimersByTime(400);
  own.loop.pause();
  const before = app.entries();
  await race(snakeRun(STARVES, 1), EATS);
  const {
    'ended/snake': ended,
    'scores/snake': history,
    'results/snake/seed': results,
    ...after
  } = app.entries();
  expect([after, Object.keys(results)]).toEqual([before, ['1']]);
  expect([Object.keys(ended), Object.keys(history.recent)]).toMatchObject([
    { length: 1 },
    { length: 1 },
  ]);
});

test('a Duel has no length to beat, and against the computer its outcome counts', async () => {
  const lost = play(duel, { rival: 'hard', size: 'small' }, 5, 0, () => []).run;
  const first = await race(lost, 0, 120_000);
  expect([app.targetOf(first.visit), first.visit.loop.frame.outcome.winner]).toEqual([
    undefined,
    1,
  ]);
  const { ghosts } = await app.visit(app.raceAgainst(first.visit.run));
  expect(app.compareEnds(lost, first.visit.loop.frame, ghosts[0].last)).toBe(0);
});

test('a course that the ghost did not finish has no score to beat', async () => {
  const { run } = play(feathers, {}, 1, 30, () => [0]);
  expect(app.targetOf(await app.visit(app.raceAgainst(run)))).toBeUndefined();
});

test('a race is saved with its ghosts, however many, and goes on from any address of its course', async () => {
  await race(snakeRun(STARVES), EATS, 200);
  await race(snakeRun(EATS), EATS, 1500 + 200);
  const visit = await app.visit(`#/snake?daily=${DAY}`);
  expect(visit.ghosts.map(({ run }) => run.moves).sort()).toEqual(['A', 'C']);
  expect([visit.run.steps, app.targetOf(visit)]).toEqual([2, { score: 10 }]);
});

test('races on different courses each keep their run', async () => {
  for (const seed of [1, 2]) await race(snakeRun(STARVES, seed), EATS, 200 * seed);
  for (const seed of [1, 2])
    expect((await app.visit(app.raceAgainst(snakeRun(STARVES, seed)))).run.steps).toBe(seed);
});

test('a stored ghost that is damaged costs no run', async () => {
  const { visit } = await race(snakeRun(STARVES), EATS, 400);
  const saved = app.savedRun('snake', visit.id);
  saved.write({ ...saved.read(), ghosts: ['1-snake-cut'] });
  const { run, ghosts } = await app.visit(`#/snake?daily=${DAY}`);
  expect([run.steps, ghosts]).toEqual([2, []]);
});

test("the oldest days' runs give way and their results stay, but never the run that was just made", async () => {
  const later = range(8).map((at) => `2031-01-0${at + 1}`);
  for (const day of later)
    app.addToRecord(app.courseOf(app.dailySetup('snake', day)), {
      best: { score: 50, run: 'A'.repeat(app.RUN_CHARACTERS_KEPT / 6.25) },
    });
  await race(snakeRun(STARVES), EATS);
  expect([DAY, ...later].filter((day) => app.hasBestRun('snake', day))).toEqual([
    DAY,
    ...later.slice(2),
  ]);
  expect(later.map((day) => app.dayRecord('snake', day).best.score)).toEqual(Array(8).fill(50));
});

test.each([251, 1000])('no link has more than 250 letters and digits in a row: %i', (length) => {
  const run = { ...snakeRun(EATS), moves: 'A'.repeat(length), idle: 0, steps: length };
  const code = encodeRun(snake, run);
  expect(code).not.toMatch(/[a-z0-9]{251}/i);
});
