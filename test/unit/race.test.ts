import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { encodeRun } from '../../src/core/links/links';
import { duel } from '../../src/games/duel/rules';
import { feathers } from '../../src/games/feathers/rules/game';
import { snake } from '../../src/games/snake/rules';
import { Ghost } from '../../src/play/ghost';
import { longSnakeRun } from '../bench/long-run';
import { newDevice } from './device';
import { cursorAtEnd, play, runs } from './helpers';

const DAY = '2026-07-05';
/** With that day's seed, the food lies straight above the snake. */
const [SEED, EATS, STARVES] = [20260705, 0, 2];
const snakeRun = (move, seed = SEED) =>
  play(snake, {}, seed, 99, (_, step) => [step ? null : move]).run;
let app;

beforeEach(async () => {
  app = await newDevice().openTab();
  vi.useFakeTimers({
    now: new Date(2026, 6, 5, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
});
afterEach(() => void vi.useRealTimers());

async function race(run, move, ms = 10_000) {
  const address = app.raceAgainst(run);
  const [{ ghost }, visit] = [await app.raceAt(address), await app.visit(address)];
  visit.loop.resume();
  visit.loop.input(0, move);
  vi.advanceTimersByTime(ms);
  visit.loop.pause();
  return { visit, order: Math.sign(app.rankAgainst(visit, ghost)) };
}

test('a ghost is where its run was at the same moment, in whatever order it is asked', () => {
  fc.assert(
    fc.property(runs, fc.array(fc.nat()), ({ game, run, states }, picks) => {
      const [ghost, live] = [new Ghost(cursorAtEnd(game, run)), cursorAtEnd(game, run)];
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
  const ghost = new Ghost(cursorAtEnd(snake, longSnakeRun((steps) => steps < 3000).run));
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
  expect(app.dayResult('snake', DAY)).toMatchObject({ best: { score: 10 }, onTheDay: true });
  expect((await app.visit(`#/snake?daily=${DAY}`)).mode.race()).toBe(app.raceOwn(snakeRun(EATS)));
});

test('it stays so past midnight, and the next one does not', async () => {
  await race(snakeRun(STARVES), EATS, 400);
  vi.setSystemTime(new Date(2026, 6, 6, 0, 1));
  const { visit } = await race(snakeRun(STARVES), EATS);
  expect([visit.result.score, app.dayResult('snake', DAY).best.score]).toEqual([10, 10]);
  expect((await app.visit(visit.mode.successor())).mode.ranking).toBeUndefined();
});

test("any other race leaves the player's runs and records alone", async () => {
  const own = await app.visit('#/snake?seed=5');
  own.loop.input(0, EATS);
  vi.advanceTimersByTime(400);
  own.loop.pause();
  const before = app.entries();
  await race(snakeRun(STARVES, SEED - 1), EATS);
  expect(app.entries()).toEqual({ ...before, 'ended/snake': expect.anything() });
});

test('a Duel has no length to beat, and against the computer its outcome counts', async () => {
  const lost = play(duel, { rival: 'hard', size: 'small' }, 5, 0, () => []).run;
  const first = await race(lost, 0, 120_000);
  expect([first.visit.mode.target, first.visit.loop.frame.outcome.winner]).toEqual([undefined, 1]);
  const { ghost } = await app.raceAt(app.raceAgainst(first.visit.run));
  expect(app.rankAgainst(first.visit, ghost)).toBe(0);
});

test('a course that the ghost did not finish has no score to beat', async () => {
  const { run } = play(feathers, {}, 1, 30, () => [0]);
  expect((await app.visit(app.raceAgainst(run))).mode.target).toBeUndefined();
});

test("the day's best run is the latest day's, on either device", async () => {
  await race(snakeRun(STARVES), EATS);
  const { text } = app.exportAll();
  vi.setSystemTime(new Date(2026, 6, 6, 12));
  const later = snakeRun(STARVES, SEED + 1);
  app = await newDevice().openTab();
  app.addDayBest(later, { score: 0 });
  await app.load(text);
  expect([app.bestRunOn('snake', DAY), app.bestRunOn('snake', '2026-07-06')]).toEqual([
    undefined,
    later,
  ]);
});

test.each([250, 251])('no link has more than 250 letters and digits in a row: %i', (length) => {
  const run = { ...snakeRun(EATS), moves: 'A'.repeat(length), idle: 0, steps: length };
  const code = encodeRun(snake, run);
  expect(code[0]).toBe(length > 250 ? '2' : '1');
  expect(code).not.toMatch(/[a-z0-9]{251}/i);
});
