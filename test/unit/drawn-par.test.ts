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
    const knowing = await app.engineFor(ROOM);
    /** Hands a finish to the draft's keeper, and gives the best that the keeper then has. */
    function finish(pace, ways) {
      const { mode } = app.levelModeAt(knowing, `#/maze?draft=one&pace=${pace}`);
      const cursor = mode.start();
      for (const way of ways) cursor.advance([way]);
      const { game, state, run } = cursor;
      const result = { score: game.score(state), par: game.par(state) };
      mode.keeper.finish({ run, id: pace + ways.length, score: 0 }, result, game.outcome(state));
      return mode.keeper.best(run);
    }
    return { app, finish };
  }

  const storedBest = (app) => app.allDrafts()[0].bests[0];

  test('has its par in play but not in storage, so that its export can be imported', async () => {
    const { app, finish } = await author();
    expect(finish('turns', ROUNDABOUT)).toMatchObject({ score: 5, par: 3 });
    expect(storedBest(app)).toMatchObject({ score: 5, par: 0 });
    const { text } = app.exportAll();
    const other = await newDevice().openTab();
    await other.load(text);
    expect(storedBest(other)).toMatchObject({ score: 5, par: 0 });
  });

  test('gives way to as few steps at a pace that earns Platinum, and to no other tie', async () => {
    const { finish } = await author();
    const paceAfter = (pace, ways) => finish(pace, ways).run.options.pace;
    expect(paceAfter('fast', ROUNDABOUT)).toBe('fast');
    expect(paceAfter('turns', AT_PAR)).toBe('turns');
    expect(paceAfter('relaxed', AT_PAR)).toBe('turns');
    expect(paceAfter('normal', AT_PAR)).toBe('normal');
    expect(paceAfter('fast', AT_PAR)).toBe('normal');
  });

  test.each([
    ['turns', 'normal'],
    ['normal', 'turns'],
  ])('is the driven one when a file at %s meets a device at %s', async (inFile, onDevice) => {
    const first = await author();
    first.finish(inFile, AT_PAR);
    const { text } = first.app.exportAll();
    const { app, finish } = await author();
    finish(onDevice, AT_PAR);
    await app.load(text);
    expect(storedBest(app).run.options.pace).toBe('normal');
  });
});
