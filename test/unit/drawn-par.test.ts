// The par of a level that a player drew, and what is stored of a run on it.
import { describe, expect, test } from 'vitest';
import { newRun } from '../../src/core/run';
import { engineFor, knownVerdict, parIn, verdictOn } from '../../src/games/maze/drawn-par';
import { engine } from '../../src/games/maze/engine';
import { LEVELS, maze } from '../../src/games/maze/rules/game';
import { readBoard } from '../../src/games/maze/rules/text';
import { cursorOn } from '../../src/play/engine';
import { TOO_OPEN } from '../tools/large-levels';
import { newDevice } from './device';

const room = (row) => `#######\n#.....#\n#${row}#\n#.....#\n#######`;
const corridor = (row) => ['', '', row, '', ''].map((line) => `#${line.padEnd(8, '#')}`).join('\n');
const ROOM = room('o@..$');
const [UP, RIGHT, DOWN] = [0, 1, 2];

function parOn(someEngine, level) {
  const run = { ...newRun(maze, { level: '1', pace: 'relaxed' }, 0), level };
  const { game, state } = cursorOn(someEngine, run);
  return game.par!(state);
}

test('a gate can be passed only by a snake that is long enough to hold its plate', async () => {
  expect(parIn(await verdictOn(readBoard(corridor('o@=.%$'))))).toBe(4);
  const tooFar = await verdictOn(readBoard(corridor('o@=..%$')));
  expect(tooFar).toEqual({ kind: 'impossible' });
});

test('the budget is enough for a copy of every built-in level', async () => {
  for (const { text, route } of LEVELS.filter(({ route }) => route))
    expect(parOn(await engineFor(text), text), text).toBe(route.length);
});

test('a level that is too open has no par', async () => {
  expect(parOn(await engineFor(TOO_OPEN), TOO_OPEN)).toBe(0);
  expect(knownVerdict(readBoard(TOO_OPEN))).toEqual({ kind: 'too open' });
});

test('a verdict is remembered by its board, whatever the name', async () => {
  const verdict = await verdictOn(readBoard(`One\n${room('o@.1$')}`));
  expect(await verdictOn(readBoard(`Other\n${room('o@.1$')}`))).toBe(verdict);
  expect(knownVerdict(readBoard(room('o@.2$')))).toBeUndefined();
});

test('work that is abandoned leaves no verdict', async () => {
  const board = readBoard(room('o@3.$'));
  await expect(verdictOn(board, { signal: AbortSignal.abort() })).rejects.toThrow();
  expect(knownVerdict(board)).toBeUndefined();
});

test('an engine gives its par to its own board alone, and the plain rules give none', async () => {
  const knowing = await engineFor(ROOM);
  expect(parOn(knowing, `Renamed\n${ROOM}`)).toBe(3);
  expect(parOn(knowing, room('o@.$.'))).toBe(0);
  expect(parOn(engine, ROOM)).toBe(0);
});

test('an endless level is not solved, and a faulty one is refused', async () => {
  expect(await engineFor(room('o@...'))).toBe(engine);
  await expect(engineFor(room('o@.%$'))).rejects.toThrow('the gate has no plate');
});

describe("a draft's best", () => {
  const AT_PAR = [RIGHT, RIGHT, RIGHT];
  const ROUNDABOUT = [UP, RIGHT, DOWN, RIGHT, RIGHT];

  async function author() {
    const app = await newDevice().openTab();
    app.saveDraft('one', ROOM);
    /** Has a finish judged and stored, and gives the best that a new visit then has. */
    async function finish(pace, ways) {
      const address = `#/maze?draft=one&pace=${pace}`;
      const { loop } = await app.visit(address);
      for (const way of ways) loop.cursor.advance([way]);
      loop.seek(ways.length);
      expect(loop.frame.result).toEqual({ score: ways.length, par: 3 });
      return (await app.visit(address)).best;
    }
    return { app, finish };
  }

  test('has its par in play but not in storage, since each device works that out', async () => {
    const { app, finish } = await author();
    await finish('turns', ROUNDABOUT);
    expect(app.bestOnLevel(ROOM)).toMatchObject({ score: 5, par: 0 });
    const { text } = app.exportAll();
    const other = await newDevice().openTab();
    await other.load(text);
    expect(other.bestOnLevel(ROOM)).toMatchObject({ score: 5, par: 0 });
  });

  test('is one for all paces, and gives way to fewer steps alone', async () => {
    const { finish } = await author();
    expect((await finish('fast', ROUNDABOUT)).score).toBe(5);
    expect((await finish('turns', AT_PAR)).score).toBe(3);
    expect(await finish('normal', ROUNDABOUT)).toMatchObject({
      score: 3,
      run: { options: { pace: 'turns' } },
    });
  });

  test('is no new best when it is only equalled or missed', async () => {
    const { app } = await author();
    const news = [];
    for (const ways of [ROUNDABOUT, ROUNDABOUT, AT_PAR, AT_PAR, ROUNDABOUT]) {
      const visit = await app.visit('#/maze?draft=one&pace=turns');
      for (const way of ways) visit.loop.input(0, way);
      news.push(visit.ending.isNewBest);
    }
    expect(news).toEqual([false, false, true, false, false]);
  });

  test.each([
    [AT_PAR, ROUNDABOUT],
    [ROUNDABOUT, AT_PAR],
  ])('is the shorter one when a file with %j meets a device with %j', async (inFile, onDevice) => {
    const first = await author();
    await first.finish('turns', inFile);
    const { text } = first.app.exportAll();
    const { app, finish } = await author();
    await finish('normal', onDevice);
    await app.load(text);
    expect(app.bestOnLevel(ROOM).run.steps).toBe(3);
  });
});
