// The two puzzles play alike, so each test here is run for both.
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { stepsOf } from '../../src/core/run';
import { lastChance } from '../../src/core/solver';
import { feathers, flightOf } from '../../src/games/feathers/rules/game';
import { flapsLeft } from '../../src/games/feathers/rules/hand';
import { takeTurn } from '../../src/games/feathers/rules/flight';
import { maze, moved } from '../../src/games/maze/rules/game';
import { solve } from '../../src/games/maze/solver/solve';
import { flyCourse } from '../tools/courses';
import { movesFor } from '../tools/dailies';
import { TOO_OPEN } from '../tools/large-levels';
import { solve as plainSolve } from '../tools/solver';
import { newDevice } from './device';
import { after, play, range } from './helpers';

/** The player agrees to every question, and these are the ones that were asked. */
const questions = vi.hoisted(() => []);
vi.mock('../../src/ui/dialog', () => ({
  askFirst: (words, _label, agree) => void (questions.push(words), agree()),
}));

// Nothing is drawn here.
vi.mock('../../src/ui/text-grid', () => ({ skinOf: () => undefined }));
vi.mock('../../src/platform/screen', () => ({}));
vi.mock('../../src/games/snakes/snake-motion', () => ({}));

const TODAY = '2027-01-04';

/** The most stars that a finish can still add, found apart from the game's own search. */
function starsToCome(flight, turns, known = new Map()) {
  if (flight.outcome) return -Infinity;
  if (turns === 0) return 0;
  const key = `${turns} ${flight.row} ${flight.spent}`;
  if (!known.has(key)) {
    const nexts = flapsLeft(flight).map((flap) => takeTurn(flight, flap));
    const totals = nexts.map(
      (next) => next.score - flight.score + starsToCome(next, turns - 1, known),
    );
    known.set(key, Math.max(...totals));
  }
  return known.get(key);
}
const mostStarsFrom = (view) =>
  view.score + starsToCome(flightOf(view), view.turns - view.flaps.length);

const PUZZLES = {
  maze: {
    rules: maze,
    load: async () => (await import('../../src/games/maze/cabinet')).mazePuzzle,
    others: [1, 7, 13, 19, 31, 36].map((level) => `level=${level}&pace=turns`),
    canReachPar: (view) => view.steps + (plainSolve(view)?.length ?? Infinity) === view.par,
    crashes: (view, way) => moved(view, way).hits.length > 0,
    unit: 'step',
  },
  feathers: {
    rules: feathers,
    load: async () => (await import('../../src/games/feathers/cabinet')).feathersPuzzle,
    others: ['level=2', 'level=8', 'level=20', 'course=wind&seed=3', 'course=storm&seed=7'],
    canReachPar: (view) => mostStarsFrom(view) === view.par,
    crashes: (view, flap) => takeTurn(view, flap).outcome !== null,
    unit: 'turn',
  },
};

let app, ui;
beforeEach(async () => {
  vi.useFakeTimers({ now: new Date(`${TODAY}T12:00`), toFake: ['Date'] });
  vi.stubGlobal('history', { state: null });
  app = await newDevice().openTab();
  ui = await import('../../src/ui/play/puzzle');
  questions.length = 0;
});
afterEach(() => void vi.useRealTimers());

/** A player at a puzzle's screen, who uses the buttons that it offers. */
async function playerAt(address, arrival?) {
  let { visit, guide } = await app.open(address, arrival);
  const { rules, load } = PUZZLES[visit.run.game];
  const puzzle = await load();
  let destination;
  function buttons() {
    const scene = { visit, frame: visit.loop.frame, go: (to) => (destination = to) };
    return Object.values(ui.puzzleOffers(scene, puzzle, guide))
      .flat()
      .filter(Boolean);
  }
  const player = {
    get visit() {
      return visit;
    },
    get review() {
      return guide.review;
    },
    get advice() {
      return guide.advice;
    },
    get frame() {
      return visit.loop.frame;
    },
    get view() {
      return visit.loop.frame.view;
    },
    get moves() {
      return [...stepsOf(rules, visit.run)].flat();
    },
    get labels() {
      return buttons().map(({ label }) => label);
    },
    get words() {
      return ui.adviceWords(puzzle, guide);
    },
    get title() {
      return ui.reviewTitle(guide);
    },
    get openMoves() {
      return range(rules.moveCount).filter((move) =>
        rules.admits(visit.loop.cursor.state, 0, [], move),
      );
    },
    move(...moves) {
      for (const move of moves) visit.loop.input(0, move);
    },
    /** Waits for the solver's answer, or for the review that the button leads to. */
    async press(label) {
      expect(player.labels).toContain(label);
      destination = undefined;
      buttons()
        .find((button) => button.label === label)
        .run();
      if (destination?.afresh)
        ({ visit, guide } = await app.open(destination.address, destination));
      while (guide.advice?.kind === 'thinking') await new Promise(setImmediate);
      return destination;
    },
    async follow() {
      while (guide.advice?.better.length) await player.press('Follow');
    },
  };
  return player;
}

const isAtPar = ({ frame: { result } }) => result.par !== undefined && result.score === result.par;

/** The position at the start of the player's run, and after each move. */
const positionsOf = ({ visit }) => app.positionsOf(visit.loop.cursor.game, visit.run);

/** The shortest route to a position that has not ended, and is like this. */
function routeTo({ visit }, isWanted) {
  const { game, state } = visit.loop.cursor;
  const waiting = [[state, []]];
  for (const [at, route] of waiting) {
    const open = range(game.moveCount).filter((move) => game.admits(at, 0, [], move));
    if (game.outcome(at)) continue;
    if (isWanted(game.view(at), open)) return route;
    waiting.push(...open.map((move) => [after(game, at, move), [...route, move]]));
  }
  throw new Error('There is no such position.');
}

describe.each(Object.keys(PUZZLES))('%s', (game) => {
  const { rules, others, canReachPar, crashes, unit } = PUZZLES[game];
  const DAILY = `#/${game}?daily=${TODAY}`;
  const [BEST, WORSE] = ['par', 'less'].map((skill) => movesFor(game, TODAY, skill));

  async function playerAfter(moves) {
    const player = await playerAt(DAILY);
    player.move(...moves);
    expect(player.moves).toEqual(moves);
    return player;
  }
  async function stuckPlayer() {
    const player = await playerAt(game === 'maze' ? '#/maze?level=36&pace=turns' : DAILY);
    player.move(...routeTo(player, (_, open) => open.length === 0));
    expect([player.openMoves, player.frame.phase]).toEqual([[], 'playing']);
    return player;
  }
  const lastChanceOf = (player) => positionsOf(player).findLastIndex(canReachPar);
  const undoWords = (count) => `For a best finish, undo ${count} ${unit}${count === 1 ? '' : 's'}`;

  describe('a move', () => {
    test('is made at once, and is there after a reload', async () => {
      const player = await playerAt(DAILY);
      const start = player.visit.loop.cursor.state;
      player.move(BEST[0]);
      expect(player.view).toEqual(rules.view(after(rules, start, BEST[0])));
      expect(player.visit.loop.isTicking).toBe(false);
      expect(player.labels).toEqual(['Show me', 'Restart', 'Undo', 'Hint']);
      expect((await playerAt(DAILY)).moves).toEqual([BEST[0]]);
    });

    test('that would crash is refused, and the run goes on', async () => {
      const player = await playerAt(DAILY);
      const crashing = (view) =>
        (game === 'maze'
          ? range(4).filter((way) => way !== (view.snakes[0].heading + 2) % 4)
          : flapsLeft(view)
        ).filter((move) => crashes(view, move));
      const route = routeTo(player, (view, open) => open.length > 0 && crashing(view).length > 0);
      player.move(...route);
      const { view } = player;
      for (const move of crashing(view)) {
        player.move(move);
        expect(player.frame).toMatchObject({ refused: move, phase: 'playing', outcome: null });
        expect([player.moves, player.view]).toEqual([route, view]);
      }
      player.move(player.openMoves[0]);
      expect([player.frame.refused, player.moves.length]).toEqual([undefined, route.length + 1]);
    });
  });

  describe('Undo', () => {
    test('goes back through every position, and stops at the start', async () => {
      const player = await playerAfter(WORSE.slice(0, -1));
      const positions = positionsOf(player);
      for (const position of [...positions.slice(0, -1).reverse(), positions[0]]) {
        await player.press('Undo');
        expect(player.view).toEqual(position);
      }
      expect(app.waitingRuns(game)).toEqual([]);
    });

    test('is no help, so the finish after it counts', async () => {
      const player = await playerAfter(WORSE.slice(0, -1));
      player.visit.loop.undoTo(0);
      player.move(...BEST);
      expect(player.visit.record.dayResult.points).toBe(3);
      expect(player.labels).toEqual([]);
    });
  });

  describe('Restart', () => {
    test('can be undone, also after later moves are, and more than once', async () => {
      const player = await playerAfter(BEST.slice(0, 5));
      await player.press('Restart');
      expect(player.moves).toEqual([]);
      player.move(...BEST.slice(0, 2));
      await player.press('Restart');
      const lengths = [];
      for (let count = 0; count < 5; count++) {
        await player.press('Undo');
        lengths.push(player.moves.length);
      }
      expect(lengths).toEqual([2, 1, 0, 5, 4]);
      expect((await playerAt(DAILY)).moves).toEqual(BEST.slice(0, 4));
    });

    test('gives a clean run after a hint, and undoing it brings the help back', async () => {
      const player = await playerAfter(BEST.slice(0, 2));
      await player.press('Hint');
      await player.press('Restart');
      expect([player.visit.run.help, player.advice]).toEqual([undefined, undefined]);
      await player.press('Undo');
      expect([player.visit.run.help, player.moves.length]).toEqual(['hint', 2]);
    });
  });

  describe('Hint', () => {
    test('asks once, closes the day, and gives one move of a finish at par', async () => {
      const player = await playerAfter(BEST.slice(0, 1));
      for (let left = 2; left > 0; left--) {
        await player.press('Hint');
        expect(player.words).toMatch(/^Hint: (go (up|right|down|left)|flap [0-4])$/);
        expect(player.advice.better).toHaveLength(1);
        player.move(...player.advice.better);
        expect([canReachPar(player.view), player.advice]).toEqual([true, undefined]);
      }
      expect(questions).toEqual([expect.stringContaining('this puzzle gives you no points')]);
      expect([player.visit.run.help, player.visit.verdict.dayState]).toEqual(['hint', 'closed']);
    });

    test.each([
      ['after a slip', () => playerAfter(WORSE.slice(0, -1))],
      ['with no move left', stuckPlayer],
    ])(
      '%s says exactly how far to undo, counts down, and then gives the move',
      async (_, begin) => {
        const player = await begin();
        const count = player.moves.length - lastChanceOf(player);
        expect(count).toBeGreaterThan(0);
        await player.press('Hint');
        for (let left = count; left > 0; left--) {
          expect(player.words).toBe(undoWords(left));
          await player.press('Undo');
        }
        expect(player.advice.kind).toBe('move');
        player.move(...player.advice.better);
        expect(canReachPar(player.view)).toBe(true);
      },
    );

    test('that is followed always ends at par, and counts for nothing', async () => {
      const seen = { undo: 0, move: 0 };
      const dice = fc.array(fc.nat(11), { minLength: 1, maxLength: 14, size: 'max' });
      async function holds(query, rolls) {
        const player = await playerAt(`#/${game}?${query}`, { afresh: true });
        for (const roll of rolls) {
          const { state } = player.visit.loop.cursor;
          const open = player.openMoves.filter((move) => !rules.outcome(after(rules, state, move)));
          if (open.length > 0) player.move(open[roll % open.length]);
        }
        const count = player.moves.length - lastChanceOf(player);
        await player.press('Hint');
        expect(player.advice).toMatchObject(
          count ? { kind: 'undo', steps: count, isSure: true } : { kind: 'move' },
        );
        seen[player.advice.kind]++;
        for (let left = count; left > 0; left--) await player.press('Undo');
        while (!player.visit.ending) {
          await player.press('Hint');
          expect(player.advice.kind).toBe('move');
          player.move(...player.advice.better);
        }
        expect([isAtPar(player), player.visit.best]).toEqual([true, undefined]);
      }
      await fc.assert(fc.asyncProperty(fc.constantFrom(...others), dice, holds), { numRuns: 30 });
      expect(Math.min(seen.undo, seen.move)).toBeGreaterThan(0);
    });
  });

  describe('Keep trying', () => {
    test('returns to the last move with Undo intact, and its later finish counts', async () => {
      const player = await playerAfter(WORSE);
      const { visit } = player;
      const [first, { id }] = [visit.record.dayResult, visit];
      expect([player.labels, first.points < 3]).toEqual([['Show me', 'Keep trying'], true]);
      await player.press('Keep trying');
      expect(player.words).toBe(
        'You are one move from the end. Undo or Restart to find a better route.',
      );
      expect([player.moves, player.frame.phase, visit.ending]).toEqual([
        WORSE.slice(0, -1),
        'playing',
        undefined,
      ]);
      expect(visit.id).not.toBe(id);
      expect(app.recordOf(visit.course).dayResult).toEqual(first);
      expect((await playerAt(DAILY)).moves).toEqual(WORSE.slice(0, -1));

      const shared = WORSE.findIndex((move, at) => move !== BEST[at]);
      for (let left = WORSE.length - 1 - shared; left > 0; left--) await player.press('Undo');
      player.move(...BEST.slice(shared));
      expect(visit.ending).toMatchObject({ isStored: true, isNewBest: true });
      expect(app.recordOf(visit.course).dayResult.points).toBe(3);
      expect([visit.best.score, app.waitingRuns(game), questions]).toEqual([
        player.view.par,
        [],
        [],
      ]);
    });

    test('works from an end screen that was returned to, and the same finish ends it again', async () => {
      const { ending } = (await playerAfter(WORSE)).visit;
      const player = await playerAt(DAILY, { snapshot: { ending } });
      await player.press('Keep trying');
      expect(player.words).toBe(
        'You are one move from the end. Undo or Restart to find a better route.',
      );
      expect(app.waitingRuns(game)).toHaveLength(1);
      player.move(WORSE.at(-1));
      expect(player.visit.ending).toMatchObject({ run: ending.run, isNewBest: false });
      expect(app.waitingRuns(game)).toEqual([]);
    });

    test('keeps the help that the run has had', async () => {
      const player = await playerAfter(WORSE.slice(0, 1));
      await player.press('Hint');
      player.move(...WORSE.slice(1));
      await player.press('Keep trying');
      expect(player.words).toBe(
        'You are one move from the end. Undo or Restart to find a better route.',
      );
      player.visit.loop.undoTo(0);
      player.move(...BEST);
      expect([isAtPar(player), player.visit.run.help]).toEqual([true, 'hint']);
      expect([player.visit.best, player.visit.record.dayResult]).toEqual([undefined, undefined]);
    });
  });

  describe('Show me', () => {
    /** Presses it, and expects the review to begin with the move that lost par. */
    async function expectParting(player) {
      const [moves, step] = [player.moves, lastChanceOf(player)];
      expect(step).toBeLessThan(moves.length);
      await player.press('Show me');
      expect(player.moves).toEqual(moves.slice(0, step));
      expect(player.frame.phase).toBe('playing');
      const { kind, own, better } = player.advice;
      expect([kind, own[0]]).toEqual(['parting', moves[step]]);
      expect(own).toEqual(moves.slice(step, step + own.length));
      expect(player.words).toMatch(/^(Par was lost at step \d+|Your red \d (cost|left)).*green/);
      expect(player.words).not.toContain('undefined');
      await player.follow();
      expect(player.moves).toEqual([...moves.slice(0, step), ...better]);
      expect(player.visit.ending ? isAtPar(player) : canReachPar(player.view)).toBe(true);
      if (game === 'maze') expect(isAtPar(player)).toBe(true);
    }

    test('after a finish starts where the routes part, and closes the day at that finish', async () => {
      const player = await playerAfter(WORSE);
      const { course, record, best } = player.visit;
      await expectParting(player);
      expect(questions).toEqual([expect.stringContaining("your day's result is final")]);
      expect(app.recordOf(course)).toMatchObject({ isClosed: true, dayResult: record.dayResult });
      expect([player.visit.best, app.waitingRuns(game)]).toEqual([best, []]);
    });

    test('on an unfinished run starts where the routes part, and leaves that run saved', async () => {
      await expectParting(await playerAfter(WORSE.slice(0, -1)));
      expect(app.waitingRuns(game)).toHaveLength(1);
      expect((await playerAt(DAILY)).moves).toEqual(WORSE.slice(0, -1));
    });

    test('on a stuck run starts where the routes part', async () => {
      await expectParting(await stuckPlayer());
    });

    test.each([
      ['an empty run', 0],
      ['a run that has lost nothing', 3],
    ])('on %s leads on from there to par', async (_, count) => {
      const player = await playerAfter(BEST.slice(0, count));
      await player.press('Show me');
      expect([player.moves, player.advice.own]).toEqual([BEST.slice(0, count), []]);
      expect(player.words).toMatch(/^The green route is the best from here/);
      expect(player.labels).toEqual(['Undo', 'Follow', 'Done']);
      await player.follow();
      expect([isAtPar(player), player.visit.best, player.labels]).toEqual([
        true,
        undefined,
        ['Done'],
      ]);
    });

    test('hides its route when the player leaves it, and shows it again after Undo', async () => {
      const player = await playerAfter(WORSE);
      await player.press('Show me');
      const { advice } = player;
      player.move(advice.own[0]);
      expect(player.advice).toBeUndefined();
      await player.press('Undo');
      expect(player.advice).toEqual(advice);
    });

    test('refuses an address that names a step which the run does not have', async () => {
      const { run } = (await playerAfter(WORSE)).visit;
      await expect(playerAt(app.reviewAddress(run, run.steps + 1))).rejects.toThrow('has no turn');
    });
  });
});

describe('Show me', () => {
  test('in Feathers visits each turn that cost a star, with a route that costs none', async () => {
    const player = await playerAt(`#/feathers?daily=${TODAY}`);
    const flaps = movesFor('feathers', TODAY, 'poor');
    player.move(...flaps);
    const most = positionsOf(player).map(mostStarsFrom);
    const slips = range(flaps.length).filter((turn) => most[turn + 1] < most[turn]);
    expect(slips.length).toBeGreaterThan(2);
    for (const [place, turn] of slips.entries()) {
      await player.press(place === 0 ? 'Show me' : 'Next');
      const cost = most[turn] - most[turn + 1];
      expect(player.moves).toEqual(flaps.slice(0, turn));
      expect(player.title).toBe(`Mistake ${place + 1} of ${slips.length}`);
      expect(player.words).toContain(
        `Your red ${flaps[turn]} cost ${cost === 1 ? 'a star' : `${cost} stars`}.`,
      );
      await player.follow();
      expect(player.moves.length).toBeGreaterThan(turn);
      expect(mostStarsFrom(player.view)).toBe(most[turn]);
    }
    expect(await player.press('Done')).toEqual({ address: '#/' });
  });

  test('on a run of an earlier release that crashed in Feathers ends with the fatal turn', async () => {
    const { flaps } = flyCourse(7, () => 0, { course: 'storm' });
    const { run, states } = play(feathers, { course: 'storm' }, 7, 99, () => [0]);
    expect(feathers.outcome(states.at(-1)).winner).toBeNull();
    const fatal = states.findIndex((state) => mostStarsFrom(feathers.view(state)) === -Infinity);
    const player = await playerAt(app.reviewAddress(run));
    while (player.labels.includes('Next')) await player.press('Next');
    expect(player.moves).toEqual(flaps.slice(0, fatal - 1));
    expect(player.words).toContain('Your red 0 left no way on.');
    await player.follow();
    expect(mostStarsFrom(player.view)).toBeGreaterThanOrEqual(0);
  });

  describe('on a Maze run in real time', () => {
    /** A run that steers only where its route turns, and otherwise lets the snake go on. */
    const inRealTime = (route) =>
      play(maze, { level: '1', pace: 'normal' }, 0, 99, ({ maze: { snakes, steps } }) => [
        route[steps] === snakes[0].heading ? null : (route[steps] ?? null),
      ]);
    const [UP, RIGHT, DOWN] = [0, 1, 2];
    const start = maze.start({ level: '1', pace: 'turns' }, 0).maze;

    test('that finished waits for each move, from where the routes part', async () => {
      const detour = [RIGHT, RIGHT, UP, RIGHT, DOWN];
      const route = [...detour, ...atOnce(solve(detour.reduce(moved, start))).route];
      const { run, state } = inRealTime(route);
      expect([state.maze.outcome.cause, /\d/.test(run.moves)]).toEqual(['finish', true]);
      const player = await playerAt(app.reviewAddress(run));
      expect([player.visit.run.options.pace, player.visit.loop.isTicking]).toEqual([
        'turns',
        false,
      ]);
      expect([player.moves, player.advice.own]).toEqual([route.slice(0, 2), route.slice(2)]);
      await player.follow();
      expect(isAtPar(player)).toBe(true);
    });

    test('that crashed leaves the crash out', async () => {
      const { run, state } = inRealTime([]);
      expect(state.maze.hits).toHaveLength(1);
      const player = await playerAt(app.reviewAddress(run));
      expect([...player.moves, ...player.advice.own]).toEqual(Array(state.maze.steps).fill(RIGHT));
      await player.follow();
      expect(isAtPar(player)).toBe(true);
    });
  });
});

describe('a hint claims only what the solver has shown', () => {
  test('with a solver that gives up wherever it likes', () => {
    const runs = fc.array(fc.boolean(), { minLength: 1, maxLength: 70, size: 'max' });
    fc.assert(
      fc.property(runs, fc.nat(), (givesUp, roll) => {
        // A best finish is there from the positions before this one.
        const lostAt = roll % (givesUp.length + 1);
        const answers = new Map();
        function* bestWay(step) {
          yield 0;
          expect(answers.has(step)).toBe(false);
          answers.set(step, givesUp[step] ? 'unknown' : step < lostAt ? [step] : 'none');
          return answers.get(step);
        }
        const found = atOnce(lastChance({ bestWay }, range(givesUp.length)));
        const step = found?.step ?? -1;
        expect(found?.way).toBe(answers.get(step));
        expect(found?.way).not.toBe('none');
        if (step < givesUp.length - 1) expect(answers.get(step + 1)).toBe('none');
        if (found?.way !== 'unknown') expect(step).toBe(lostAt - 1);
        expect(answers.size).toBeLessThanOrEqual(Math.ceil(Math.log2(givesUp.length)) + 1);
      }),
      { numRuns: 1000 },
    );
  });

  test('in a dead end of a drawn level that is too open', async () => {
    const [UP, RIGHT] = [0, 1];
    const [wall, ...rows] = TOO_OPEN.split('\n');
    const pocket = `####.${wall.slice(5)}`;
    app.saveDraft('open', [wall, pocket, pocket, ...rows.slice(0, -3), wall].join('\n'));
    const player = await playerAt('#/maze?draft=open&pace=turns');
    player.move(RIGHT, RIGHT, UP, UP);
    expect([player.moves.length, player.openMoves, player.view.par]).toEqual([4, [], 0]);
    await player.press('Hint');
    expect(player.words).toBe('For a best finish, undo at least 2 steps');
    await player.press('Undo');
    expect(player.words).toBe('For a best finish, undo at least 1 step');
    expect(plainSolve({ ...player.view, foods: [] })).toBeUndefined();
    await player.press('Undo');
    expect([player.words, player.advice.better]).toEqual(['Too open to work out', []]);
  });
});
