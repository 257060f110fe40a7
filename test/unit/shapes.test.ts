// The rules and the bots on boards of every shape.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RIVAL_BOTS } from '../../src/games/duel/bots/rivals';
import { duel, goalOf } from '../../src/games/duel/rules';
import { feastAutopilot } from '../../src/games/feast/bots/autopilot';
import { feast } from '../../src/games/feast/rules';
import { snakeAutopilot } from '../../src/games/snake/bots/autopilot';
import { snake } from '../../src/games/snake/rules';
import { gridOf, shapeFor } from '../../src/games/snakes/rules/options';
import {
  areaOf,
  cellsOutside,
  DIRECTIONS,
  isEdge,
  LEFT,
  RIGHT,
} from '../../src/games/snakes/rules/grid';
import { botPlay } from '../tools/bot-play';
import { after, begin, lastState, movesOf, play, range, RULEBOOK, seeds } from './helpers';
import { fixture } from './releases';
import { greedy, isConnectedLine, rockFaults, spot, squaredDistance } from './snake-helpers';

const BOARDS = [
  { size: 'small', shape: 'square', columns: 12, rows: 12, goal: 30 },
  { size: 'small', shape: 'tall', columns: 10, rows: 16, goal: 30 },
  { size: 'small', shape: 'wide', columns: 16, rows: 10, goal: 30 },
  { size: 'medium', shape: 'square', columns: 20, rows: 20, goal: 50 },
  { size: 'medium', shape: 'tall', columns: 16, rows: 26, goal: 50 },
  { size: 'medium', shape: 'wide', columns: 26, rows: 16, goal: 50 },
  { size: 'large', shape: 'square', columns: 32, rows: 32, goal: 80 },
  { size: 'large', shape: 'tall', columns: 26, rows: 40, goal: 80 },
  { size: 'large', shape: 'wide', columns: 40, rows: 26, goal: 80 },
];
const FEW = { numRuns: 15 };

describe.each(BOARDS)('a $size $shape board', ({ size, shape, columns, rows, goal }) => {
  const [options, grid] = [
    { size, shape },
    { columns, rows },
  ];
  const rocky = { ...options, rocks: 'on' };

  test('has its extent, its goal, and a lone snake in the middle', () => {
    expect([gridOf(options), goalOf(grid)]).toEqual([grid, goal]);
    for (const { arena } of [begin(snake, options), begin(feast, options)]) {
      expect([arena.grid, arena.snakes[0]!.heading]).toEqual([grid, LEFT]);
      expect(arena.snakes[0]!.links.map((cell) => spot(grid, cell))).toEqual([
        [rows / 2, columns / 2],
        [rows / 2, columns / 2 + 1],
      ]);
    }
  });

  test('has walls on all four sides in Snake', () => {
    const hits = [[0], [0, 1], [2], [3]].map((turns) => {
      const { state } = play(snake, options, 1, 50, (_, step) => [turns[step] ?? null]);
      return [state.outcome?.cause, ...spot(grid, state.arena.hits[0]!)];
    });
    expect(hits).toEqual([
      ['wall', 0, columns / 2],
      ['wall', rows / 2 - 1, columns - 1],
      ['wall', rows - 1, columns / 2],
      ['wall', rows / 2, 0],
    ]);
    const floor = cellsOutside(grid).filter((cell) => !isEdge(grid, cell));
    expect(floor).toHaveLength((columns - 2) * (rows - 2));
  });

  test('wraps after as many steps as it has rows or columns in Feast', () => {
    const start = begin(feast, options);
    const bare = { ...start, arena: { ...start.arena, food: null } };
    for (const way of DIRECTIONS.filter((one) => one !== RIGHT)) {
      const moves = range(way === LEFT ? columns : rows).map(() => way);
      expect(after(feast, bare, ...moves).arena.snakes[0]!.links[0]).toBe(
        start.arena.snakes[0]!.links[0],
      );
    }
  });

  test('has fair rocks, and food that is clear of the snakes', () => {
    fc.assert(
      fc.property(seeds, fc.constantFrom(feast, duel), (seed, game) => {
        const { arena } = begin(game, rocky, seed);
        expect(rockFaults(arena)).toEqual([]);
        expect(arena.rocks.length / areaOf(grid)).toBeCloseTo(0.03, 1);
        for (const link of arena.snakes.flatMap(({ links }) => links))
          expect(squaredDistance(grid, link, arena.food!.cell)).toBeGreaterThan(4);
      }),
      FEW,
    );
  });

  test('is the same for both snakes of Duel', () => {
    const mirrored = (cells: readonly number[]) => cells.map((cell) => areaOf(grid) - 1 - cell);
    fc.assert(
      fc.property(seeds, (seed) => {
        const { snakes, rocks } = begin(duel, rocky, seed).arena;
        const [green, blue] = snakes.map(({ links }) => links);
        expect(spot(grid, green![0]!)).toEqual([rows - 1 - Math.floor(rows / 4), columns / 2]);
        expect([blue, new Set(rocks)]).toEqual([mirrored(green!), new Set(mirrored(rocks))]);
      }),
      FEW,
    );
  });

  test.each([snake, feast, duel])('keeps everything on it and apart in $title', (game) => {
    fc.assert(
      fc.property(seeds, movesOf(game, 120), (seed, moves) => {
        const { states } = play(game, rocky, seed, moves.length, ({ arena }, step) =>
          arena.snakes.map((_, seat) => (step % 8 === seat ? moves[step]! : greedy(arena, seat))),
        );
        const isSound = ({ arena: { snakes, rocks, food, walled } }) => {
          const cells = [...snakes.flatMap(({ links }) => links), ...rocks, food.cell];
          return (
            snakes.every(({ links }) => isConnectedLine(grid, links)) &&
            new Set(cells).size === cells.length &&
            cells.every((cell) => cell >= 0 && cell < areaOf(grid)) &&
            !(walled && cells.some((cell) => isEdge(grid, cell)))
          );
        };
        expect(states.filter((state) => !isSound(state))).toEqual([]);
      }),
      FEW,
    );
  });
});

describe.each(BOARDS.filter(({ shape }) => shape !== 'square'))(
  'the bots on a $size $shape board',
  ({ size, shape }) => {
    const runs = (count: number, game, bots, more = {}, maxSteps = 200_000) =>
      range(count).map((seed) =>
        botPlay(game, bots, { options: { size, shape, ...more }, seed, maxSteps }),
      );

    test('fill it in Snake', { timeout: 60_000 }, () => {
      for (const { outcome } of runs(size === 'small' ? 20 : 1, snake, [snakeAutopilot]))
        expect(outcome?.cause).toBe('full');
    });

    test('fill it in Feast, or on a large one grow long', { timeout: 60_000 }, () => {
      const [run] = runs(1, feast, [feastAutopilot], {}, size === 'large' ? 1500 : undefined);
      if (size === 'large') expect([run!.outcome, run!.score > 150]).toEqual([null, true]);
      else expect(run!.outcome?.cause).toBe('full');
    });

    test('grow among rocks in Feast', () => {
      for (const { score } of runs(2, feast, [feastAutopilot], { rocks: 'on' }, 500))
        expect(score).toBeGreaterThan(50);
    });

    test.each(Object.keys(RIVAL_BOTS))('end a Duel of two %s rivals, after some meals', (rival) => {
      const games = runs(3, duel, [RIVAL_BOTS[rival], RIVAL_BOTS[rival]], { rocks: 'on' }, 5000);
      expect(games.filter(({ outcome }) => !outcome)).toEqual([]);
      expect(games.some(({ state }) => state.meals > 1)).toBe(true);
    });
  },
);

test.each([
  [390, 700, 'tall'],
  [700, 390, 'wide'],
  [400, 400, 'square'],
  [400, 520, 'square'],
  [400, 521, 'tall'],
  [0, 0, 'square'],
])('a room of %i x %i takes a %s board', (width, height, shape) => {
  const options = { size: 'medium', pace: 'fast', shape: 'wide' };
  expect(shapeFor(options, { width, height })).toEqual({ ...options, shape });
});

test.each(fixture('shapes-1'))(
  'seed $run.seed of $run.game, $run.options.size and $run.options.shape, gives what it gave',
  ({ run, first, last }) => {
    const game = RULEBOOK.find(({ id, version }) => id === run.game && version === run.version)!;
    expect(game.view(game.start(run.options, run.seed))).toEqual(first);
    expect(game.view(lastState(game, run))).toEqual(last);
  },
);
