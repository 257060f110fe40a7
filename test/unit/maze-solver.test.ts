import { describe, expect, test } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { draw } from '../../src/core/random';
import { LEVELS, moved, openWays } from '../../src/games/maze/rules/game';
import { problemsOf } from '../../src/games/maze/rules/level';
import { writeBoard } from '../../src/games/maze/rules/text';
import { solve } from '../../src/games/maze/solver/solve';
import { solve as plainSolve, startOf } from '../tools/solver';

const verdictOn = (maze, limits?) => atOnce(solve(maze, limits));

/** The length of the solver's route, once the rules have shown that it finishes. */
function stepsFrom(maze, limits?) {
  const verdict = verdictOn(maze, limits);
  if (verdict.kind !== 'solved') return verdict.kind;
  let end = maze;
  for (const way of verdict.route) {
    expect([end.outcome, openWays(end).includes(way)]).toEqual([null, true]);
    end = moved(end, way);
  }
  expect(end.outcome?.cause).toBe('finish');
  return verdict.route.length;
}

/** A small level with any of the glyphs, some way into a run. Undefined if it cannot be played. */
function randomPosition(seed) {
  let random = seed;
  const below = (count) => ([, random] = draw(random, count))[0];
  const [columns, rows] = [5 + below(2), 5];
  const cells = Array.from({ length: columns * rows }, () => (below(100) < 42 ? '#' : '.'));
  const extras = ['$', 'AA', 'BB', '=%', '=%', '^', '>', 'v', '<'].filter(() => below(3) === 0);
  const foods = Array.from({ length: 1 + below(3) }, () => 1 + below(5));
  for (const glyph of [...extras, ...foods, '@'].join('')) cells[below(cells.length)] = glyph;
  const sketch = { name: 'Random', columns, cells };
  if (problemsOf(sketch).length > 0 || !/[1-9$]/.test(cells.join(''))) return undefined;
  let maze = startOf(writeBoard(sketch));
  for (let steps = below(2) * below(12); steps > 0; steps--) {
    const ways = openWays(maze).filter((way) => !moved(maze, way).outcome);
    if (ways.length > 0) maze = moved(maze, ways[below(ways.length)]);
  }
  return maze;
}

test('it agrees with the plain search on small random levels, from the start and from mid-run', () => {
  const seen = { solved: 0, impossible: 0, owing: 0, gated: 0 };
  for (let seed = 0; seed < 2500; seed++) {
    const maze = randomPosition(seed);
    if (!maze) continue;
    const steps = plainSolve(maze)?.length;
    expect(stepsFrom(maze), `seed ${seed}`).toBe(steps ?? 'impossible');
    seen[steps ? 'solved' : 'impossible']++;
    seen.owing += Number(maze.snakes[0].owed > 0);
    seen.gated += Number(maze.level.cells.includes('%'));
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

test('it finds the par of every built-in level', () => {
  for (const { text, route } of LEVELS.filter((level) => level.route))
    expect(stepsFrom(startOf(text)), text).toBe(route.length);
});

/** An open board of the largest size, with these glyphs at these cells. */
function field(glyphs) {
  const cells = Array.from(
    { length: 3200 },
    (_, cell) => ({ ...glyphs, 0: 'o', 1: '@' })[cell] ?? '.',
  );
  return startOf(writeBoard({ name: '', columns: 80, cells }));
}

test('it proves that there is no finish where the snake could circle for ever', () => {
  // The plate is too far from the gate for the longest snake.
  const text = '#########\n#o@.1..=#\n#.#.###.#\n#.......#\n#%#######\n#$#######\n#########';
  expect(stepsFrom(startOf(text))).toBe('impossible');
  expect(stepsFrom(startOf(text.replace('1', '7')))).toBe(15);
});

test('a finished run needs no step, and a crashed one has no finish', () => {
  const start = startOf('#####\n#o@1#\n#...#\n#...#\n#####');
  expect([1, 0].map((way) => stepsFrom(moved(start, way)))).toEqual([0, 'impossible']);
});

test('on open floor it turns no more than it must', () => {
  expect(verdictOn(field({ [10 * 80 + 20]: '$' })).route.join('')).toMatch(/^1{19}2{10}$/);
});

describe('its limits', () => {
  const { text, route } = LEVELS[23];

  test('a finish counts only within the steps given', () => {
    const bounds = [route.length - 1, route.length];
    expect(bounds.map((within) => stepsFrom(startOf(text), { within }))).toEqual([
      'impossible',
      route.length,
    ]);
  });

  test('a spent budget is no proof', () => {
    expect(stepsFrom(startOf(text), { budget: 20 })).toBe('too open');
  });

  test('with hundreds of foods it reports a rising share of its budget, and stops', () => {
    const foods = Object.fromEntries(Array.from({ length: 450 }, (_, at) => [at * 7, '3']));
    const work = solve(field(foods), { budget: 50_000 });
    const shares = [];
    let step = work.next();
    for (; !step.done; step = work.next()) shares.push(step.value);
    expect(step.value).toEqual({ kind: 'too open' });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1) < 1, new Set(shares).size > 40]).toEqual([0, true, true]);
  });

  test('food beyond the twelve that it tours is still eaten by the shortest route', () => {
    const maze = startOf('#######\n#o@111#\n#1#1#1#\n#11.11#\n#1#.#1#\n#1...1#\n#######');
    expect([maze.foods.length, stepsFrom(maze)]).toEqual([14, plainSolve(maze).length]);
  });
});
