import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bird, type BirdState, fly, type Obstacle, type Sky } from '../../src/games/bird/rules';
import { after, begin, movesOf, play, range, seeds, lastState } from './helpers';

const top = (column: number, height: number): Obstacle => ({ side: 'top', column, height });
const bottom = (column: number, height: number): Obstacle => ({ side: 'bottom', column, height });

function position(row: number, ...obstacles: Obstacle[]): BirdState {
  const state = begin(bird);
  return { ...state, sky: { ...state.sky, row, obstacles }, upcoming: { top: 99, bottom: 99 } };
}

const columns = (state: BirdState, side: string) =>
  bird
    .view(state)
    .obstacles.filter((one) => one.side === side)
    .map((one) => one.column);

test('the worked example', () => {
  let state = position(4, top(10, 5), top(18, 2), bottom(6, 4), bottom(15, 3), bottom(23, 4));
  const table = [2, 0, 0].map((flap) => {
    state = after(bird, state, flap);
    return [state.sky.row, columns(state, 'top'), columns(state, 'bottom'), bird.score(state)];
  });
  expect(table).toEqual([
    [2, [8, 16], [4, 13], 0],
    [4, [6, 14], [2, 11, 19], 0],
    [6, [4, 12], [0, 9, 17], 1],
  ]);
  expect(bird.outcome(state)).toBeNull();
});

test('the bird starts in row 4 and waits for each turn', () => {
  expect([begin(bird).sky.row, bird.delay(begin(bird))]).toEqual([4, null]);
});

test.each([
  [0, 6, 7],
  [1, 4, 4],
  [2, 4, 3],
  [3, 3, 2],
  [4, 3, 1],
])('from row 5, flap %i passes row %i and ends in row %i', (flap, ...rows) => {
  expect(after(bird, position(5), flap).sky.trail).toEqual([5, ...rows]);
});

test('the top row stops the bird without harm', () => {
  expect(after(bird, position(1), 4, 4).sky).toMatchObject({ row: 0, outcome: null });
});

test('row 9 is safe, and falling below it ends the game at that column', () => {
  expect(bird.outcome(after(bird, position(7), 0))).toBeNull();
  const state = after(bird, position(9, top(8, 2)), 0);
  expect([bird.outcome(state)?.cause, columns(state, 'top')]).toEqual(['ground', [7]]);
});

test.each([2, 3])(
  'landing on an obstacle %i columns in ends the game there, with no point',
  (column) => {
    const state = after(bird, position(4, top(column, 4)), 1);
    expect([bird.outcome(state)?.cause, columns(state, 'top'), bird.score(state)]).toEqual([
      'top',
      [1],
      0,
    ]);
  },
);

test('a top and a bottom obstacle in one column give two points', () => {
  expect(bird.score(after(bird, position(5, top(3, 4), bottom(3, 4)), 1))).toBe(2);
});

test('flapping without a break cannot pass above the obstacles', () => {
  for (const seed of range(50))
    expect(play(bird, {}, seed, 5, () => [4]).state.sky.outcome?.cause).toBe('top');
});

describe('whatever is played', () => {
  const survives = (sky: Sky, turns: number): boolean =>
    !sky.outcome && (turns === 0 || range(5).some((flap) => survives(fly(sky, flap), turns - 1)));
  const careful = (state: BirdState) => [
    range(5).find((flap) => survives(fly(bird.view(state), flap), 3))!,
  ];

  test('obstacles keep their heights and spacing, up to the right edge', () => {
    const seen = { heights: new Set(), gaps: new Set(), firsts: new Set() };
    fc.assert(
      fc.property(seeds, (seed) => {
        const { states } = play(bird, {}, seed, 30, careful);
        expect(states).toHaveLength(31);
        for (const side of ['top', 'bottom']) {
          seen.firsts.add(columns(states[0]!, side)[0]);
          for (const state of states) {
            const all = columns(state, side);
            all.slice(1).forEach((column, index) => seen.gaps.add(column - all[index]!));
            expect(all.at(-1)).toBeGreaterThanOrEqual(10);
            state.sky.obstacles.forEach(({ height }) => seen.heights.add(height));
          }
        }
      }),
    );
    const spacings = new Set([7, 8, 9, 10]);
    expect(seen).toEqual({ heights: new Set([2, 3, 4]), gaps: spacings, firsts: spacings });
  });

  test('the two sides are generated independently', () => {
    const pairs = range(400).map((seed) =>
      ['top', 'bottom'].map((side) => columns(begin(bird, {}, seed), side)[0]).join(),
    );
    expect(new Set(pairs).size).toBe(16);
  });

  test('the same seed and moves give the same run', () => {
    fc.assert(
      fc.property(seeds, movesOf(bird), (seed, moves) => {
        const { run, state } = play(bird, {}, seed, moves.length, (_, step) => [moves[step]!]);
        expect(lastState(bird, run)).toEqual(state);
      }),
    );
  });
});
