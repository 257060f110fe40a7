import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { Cursor } from '../../src/core/cursor';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/direction';
import { rank, resultOf } from '../../src/core/game';
import { medalFor } from '../../src/core/medals';
import { newRun } from '../../src/core/run';
import { mazeAutopilot } from '../../src/games/maze/bots/autopilot';
import { doorsOf, maze, openWays } from '../../src/games/maze/rules/game';
import { solve as fastSolve } from '../../src/games/maze/solver/solve';
import { shortSnakeOn } from '../tools/maze-kinds';
import { solve, startOf } from '../tools/solver';
import { after, movesOf, seeds } from './helpers';

const EXAMPLE = `
####.####
#3......#
#.A#.##.#
..#$<..5.
#.####A.#
#...@o2.#
####.####`;

/** A room of five rows, with these in its middle. */
const room = (...rows) => {
  const [wall, floor] = ['#'.repeat(rows[0].length), `#${'.'.repeat(rows[0].length - 2)}#`];
  return [wall, floor, ...rows, floor, wall].join('\n');
};
const start = (text, pace = 'relaxed', seed = 0) => maze.start({ level: '1', pace }, seed, text);
const drive = (text, ways, pace?) =>
  after(maze, start(text, pace), ...[...ways].map((way) => 'URDL'.indexOf(way)));
const headOf = ({ maze: { snakes, level } }) => [
  Math.floor(snakes[0].links[0] / level.columns),
  snakes[0].links[0] % level.columns,
];
const lengthOf = (state) => state.maze.snakes[0].links.length;
const causeOf = (state) => maze.outcome(state)?.cause;

test('the worked example has par 16, and ends 11 links long', () => {
  const end = drive(EXAMPLE, 'LLLUUUURDRUULLLL');
  expect([causeOf(end), maze.score(end), lengthOf(end)]).toEqual(['finish', 16, 11]);
  expect(solve(startOf(EXAMPLE))).toHaveLength(16);
});

test.each([
  ['away from its tail', room('#.@o.1#'), LEFT],
  ['with no tail, right', room('#..@.1#'), RIGHT],
  ['then down', room('#@...1#'), DOWN],
  ['then left', room('##....#', '#@...1#'), LEFT],
  ['then up', room('###...#', '#@#..1#', '#.....#').replace('#@#', '#@1'), UP],
])('the snake faces %s', (_, text, heading) => {
  expect(start(text).maze.snakes[0].heading).toBe(heading);
});

test('a digit grows the snake by that much, a link at a time', () => {
  const text = room('#o@3.....1#');
  expect(['R', 'RR', 'RRR', 'RRRR', 'RRRRR'].map((ways) => lengthOf(drive(text, ways)))).toEqual([
    2, 3, 4, 5, 5,
  ]);
});

test("the tail's cell may be entered as it is left, but not while it stays", () => {
  expect(causeOf(drive(room('#o@2...1#'), 'RRRULD'))).toBeUndefined();
  expect(causeOf(drive(room('#o@3...1#'), 'RRRULD'))).toBe('self');
});

test('the exit is a wall until all food is eaten, and then finishes the level', () => {
  expect(causeOf(drive(room('#o@$.1#'), 'R'))).toBe('wall');
  expect(causeOf(drive(room('#o@1.$#'), 'RR'))).toBeUndefined();
  expect(resultOf(maze, drive(room('#o@1.$#'), 'RRR'))).toEqual({ score: 3, par: 0 });
});

test('with no exit, the last meal finishes it', () => {
  expect(['R', 'RRR'].map((ways) => causeOf(drive(room('#o@1.1#'), ways)))).toEqual([
    undefined,
    'finish',
  ]);
});

test('a portal lets the head out beyond its twin, in the same step, and holds no link', () => {
  const { maze: through } = drive(room('#o@A#A.1#'), 'R');
  expect(through.snakes[0].links.map((cell) => cell % 9)).toEqual([6, 2]);
  expect(through.snakes[0].heading).toBe(RIGHT);
});

test('a portal beyond a portal is a wall', () => {
  expect(causeOf(drive(room('#o@A.AB.B1#'), 'R'))).toBe('wall');
});

test('a one-way cell is entered only in its direction, and left in any', () => {
  const text = room('#o@>.<.1#');
  expect(['RU', 'RRR', 'URD'].map((ways) => causeOf(drive(text, ways)))).toEqual([
    undefined,
    'wall',
    'wall',
  ]);
});

test('where the edge has no wall, it wraps', () => {
  expect(headOf(drive(EXAMPLE, 'DD'))).toEqual([0, 4]);
  expect(headOf(drive(room('@o...1.'), 'L'))).toEqual([2, 6]);
});

test('a crash has no score, and fewer steps rank higher', () => {
  const crash = resultOf(maze, drive(EXAMPLE, 'LLLL'));
  const [quick, slow] = [16, 17].map((score) => ({ score, par: 16 }));
  expect(crash).toEqual({ score: 0 });
  expect([crash, slow, quick].sort((a, b) => rank(maze, a, b))).toEqual([quick, slow, crash]);
});

test('nothing is left to chance', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      expect(start(EXAMPLE, 'fast', seed).maze).toEqual(start(EXAMPLE, 'fast').maze);
    }),
  );
});

test.each([
  ['turns', null],
  ['relaxed', 260],
  ['normal', 180],
  ['fast', 110],
])('at %s the delay stays %s, meals or none', (pace, delay) => {
  expect(['', 'RR'].map((ways) => maze.delay(drive(room('#o@11.1#'), ways, pace)))).toEqual([
    delay,
    delay,
  ]);
});

test.each([
  ['turns', 21, 1],
  ['turns', 20, 2],
  ['turns', 18, 2],
  ['turns', 17, 3],
  ['turns', 16, 4],
  ['relaxed', 16, 4],
  ['normal', 16, 4],
  ['fast', 17, 3],
])('at %s, %i steps against par 16 earn medal %i', (pace, score, medal) => {
  expect(medalFor(maze, { level: '1', pace }, { score, par: 16 })).toBe(medal);
});

describe('at turns', () => {
  test('each input is one step, also straight ahead, and nothing else is', () => {
    const state = drive(EXAMPLE, 'LL', 'turns');
    expect([headOf(state), maze.score(state)]).toEqual([[5, 2], 2]);
    expect(after(maze, state, null)).toBe(state);
  });

  test('a move into a wall or the body is refused', () => {
    const state = start(EXAMPLE, 'turns');
    for (const way of [UP, RIGHT]) {
      expect(maze.admits(state, 0, [], way)).toBe(false);
      expect(after(maze, state, way)).toBe(state);
    }
    expect(openWays(state.maze)).toEqual([DOWN, LEFT]);
  });

  test('with no move left, the run goes on', () => {
    const { maze: stuck } = drive(
      room('#..###', '#o@.1#', '#..###').replace('#....#', '#1...#'),
      'RR',
      'turns',
    );
    expect([openWays(stuck), stuck.outcome]).toEqual([[], null]);
  });

  test('undo restores the state and the run exactly', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 24 }), movesOf(maze), (level, moves) => {
        const cursor = new Cursor(maze, newRun(maze, { level: String(level), pace: 'turns' }, 0));
        const before = [];
        for (const move of moves) {
          if (maze.outcome(cursor.state) || !maze.admits(cursor.state, 0, [], move)) continue;
          before.push([cursor.state, cursor.run]);
          cursor.advance([move]);
        }
        for (const earlier of before.reverse()) {
          cursor.seek(cursor.step - 1);
          cursor.truncate();
          expect([cursor.state, cursor.run]).toEqual(earlier);
        }
      }),
      { numRuns: 40 },
    );
  });
});

const TWO_ORDERS = `
#########
#4.....@#
#.###7#o#
#.3...#.#
#.##$##.#
#.#.....#
#.#.###.#
#.......#
#########`;

const GATED = `
#########
#....@o.#
#.#.#.#.#
#.6.....#
#.$####%#
#.#..8#.#
#7#.#.#.#
#.5.#..=#
#.#####.#
#.......#
#########`;

test.each([
  [24, 18, TWO_ORDERS],
  [30, 24, GATED],
])('a worked example has par %i and short par %i', (par, shortPar, text) => {
  expect(solve(startOf(text))).toHaveLength(par);
  expect(atOnce(fastSolve(startOf(text))).route).toHaveLength(par);
  expect(shortSnakeOn(text).par).toBe(shortPar);
});

describe.each(['turns', 'relaxed'])('plates and gates, at %s', (pace) => {
  /** The steps that were made of so many to the right, and how the run stands. */
  function goRight(row, steps) {
    const state = drive(room(row), 'R'.repeat(steps), pace);
    return [state.maze.steps, causeOf(state)];
  }
  /** A wall refuses the move at turns, and ends the run in real time. */
  const stoppedAfter = (steps) => [steps, pace === 'turns' ? undefined : 'wall'];

  test('a plate is floor, also with no gate', () => {
    expect(goRight('#o@=.1#', 3)).toEqual([3, 'finish']);
  });

  test('a gate is a wall while its plate is bare', () => {
    expect(goRight('#=o@%1#', 1)).toEqual(stoppedAfter(0));
    expect(maze.holds(start(room('#=o@%1#'), pace), RIGHT)).toBe(true);
  });

  test('a gate is floor while the head lies on the plate', () => {
    expect(goRight('#o@=%1#', 3)).toEqual([3, 'finish']);
  });

  test('it is the body before the step that counts, so a tail that is leaving still opens it', () => {
    expect(goRight('#o@=.%1#', 4)).toEqual([4, 'finish']);
    expect(goRight('#o@=..%1#', 4)).toEqual(stoppedAfter(3));
  });

  test('a longer snake holds it open from farther away', () => {
    expect(goRight('#o@2=...%1#', 7)).toEqual([7, 'finish']);
    expect(goRight('#o@1=...%1#', 6)).toEqual(stoppedAfter(5));
  });

  test('every plate needs a link at the same time', () => {
    expect(goRight('#o@1=.=%1#', 6)).toEqual([6, 'finish']);
    expect(goRight('#o@1=..=%1#', 6)).toEqual(stoppedAfter(5));
  });

  test('all gates share the plates', () => {
    expect(goRight('#o@=%%1#', 4)).toEqual([4, 'finish']);
    expect(goRight('#o@=%%%1#', 4)).toEqual(stoppedAfter(3));
  });

  test('a gate that shuts never harms a link that is in it', () => {
    const { maze: inside } = drive(room('#o@=.%..1#'), 'RRR', pace);
    expect([doorsOf(inside).gates, inside.level.cells[inside.snakes[0].links[0]]]).toEqual([
      false,
      '%',
    ]);
    expect(goRight('#o@=.%..1#', 6)).toEqual([6, 'finish']);
  });

  test('a level with a gate has a plate', () => {
    expect(() => start(room('#o@%.1#'), pace)).toThrow('the gate has no plate');
  });

  test.each(['#o@=..#', '#o@=%.#'])('they are not for an endless level: %s', (row) => {
    expect(() => start(room(row), pace)).toThrow('need a level with food or an exit');
  });

  test('the autopilot finishes a drawn level with a gate on par', () => {
    let [state, plan] = [start(GATED, pace), mazeAutopilot.start(0)];
    for (let step = 0, move; step < 30; step++) {
      [move, plan] = mazeAutopilot.decide(state.maze, 0, plan);
      state = after(maze, state, move);
    }
    expect([causeOf(state), maze.score(state)]).toEqual(['finish', 30]);
  });
});

describe('an endless level', () => {
  const RING = '#######\n#o@...#\n#.###.#\n#.....#\n#.#####\n#.#...#\n#######';

  test('has no pace "turns"', () => {
    expect(() => start(RING, 'turns')).toThrow('An endless level has no pace "turns"');
  });

  test('puts its feed where the head can get to and leave again', () => {
    const cells = new Set(
      fc.sample(seeds, 200).map((seed) => start(RING, 'fast', seed).maze.foods[0].cell),
    );
    expect([...cells].sort((a, b) => a - b)).toEqual([10, 11, 12, 15, 19, 22, 23, 24, 25, 26]);
  });

  test('gives 10 points, a link and more speed for each feed, until it is full', () => {
    let state = start(RING);
    const seen = new Set();
    while (!maze.outcome(state)) {
      const ways = openWays(state.maze).filter((way) => way !== DOWN || headOf(state)[1] === 5);
      state = after(maze, state, ways[0]);
      seen.add(`${maze.score(state)} ${lengthOf(state)} ${maze.delay(state)}`);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['10 3 256', '20 4 252', '100 12 220']));
    expect(maze.outcome(state)).toEqual({ winner: 0, cause: 'full' });
    expect(rank(maze, { score: 20 }, { score: 10 })).toBeLessThan(0);
  });
});
