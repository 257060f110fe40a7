import { expect, test } from 'vitest';
import { birdAutopilot } from '../../src/games/bird/bots/autopilot';
import {
  bird,
  BIRD_COLUMN,
  fly,
  HEIGHT,
  type Obstacle,
  ROWS,
  SPACING,
} from '../../src/games/bird/rules';
import { prospects } from '../../src/games/bird/bots/foresight';
import { botPlay } from '../tools/bot-play';
import { begin, range } from './helpers';

const skyWith = (row: number, ...obstacles: Obstacle[]) => ({ ...begin(bird).sky, row, obstacles });

/**
 * Whether the bird can live for ever when it sees two columns ahead and an enemy places the
 * obstacles. A position is the bird's row and the newest obstacle on each side. Positions where
 * every flap dies, or lets the enemy reach a lost position, are struck out until none is left.
 */
function survivesEveryBoard(highest = HEIGHT.max) {
  const edge = BIRD_COLUMN + 2;
  const heights = range(highest + 1).slice(HEIGHT.min);

  /** What a side's newest obstacle can be after a turn has scrolled two columns into sight. */
  function futures(newest: Obstacle) {
    const column = newest.column - 2;
    const fresh = [edge - 1, edge]
      .filter((at) => at - column >= SPACING.min && at - column <= SPACING.max)
      .flatMap((at) => heights.map((height) => ({ ...newest, column: at, height })));
    return edge - column < SPACING.max ? [...fresh, { ...newest, column }] : fresh;
  }

  const sideStates = (side: Obstacle['side']) =>
    range(SPACING.max).flatMap((back) =>
      heights.map((height) => ({ side, column: edge - back, height })),
    );
  const key = (row: number, ...sides: Obstacle[]) =>
    [row, ...sides.flatMap(({ column, height }) => [column, height])].join();
  const positions = range(ROWS).flatMap((row) =>
    sideStates('top').flatMap((top) =>
      sideStates('bottom').map((bottom) => ({ row, top, bottom })),
    ),
  );

  const safe = new Set(positions.map(({ row, top, bottom }) => key(row, top, bottom)));
  for (let before = 0; safe.size !== before;) {
    before = safe.size;
    for (const { row, top, bottom } of positions) {
      if (!safe.has(key(row, top, bottom))) continue;
      const hasWayOut = range(5).some((flap) => {
        const sky = fly(skyWith(row, top, bottom), flap);
        return (
          !sky.outcome &&
          futures(top).every((above) =>
            futures(bottom).every((below) => safe.has(key(sky.row, above, below))),
          )
        );
      });
      if (!hasWayOut) safe.delete(key(row, top, bottom));
    }
  }
  // The first obstacles stand as if the last ones had been in column 0.
  return safe.has(
    key(4, { side: 'top', column: 0, height: 2 }, { side: 'bottom', column: 0, height: 2 }),
  );
}

test('every board is survivable for ever, with two columns of foresight', () => {
  expect(survivesEveryBoard()).toBe(true);
});

test('the search can fail: obstacles 5 high can shut the way', () => {
  expect(survivesEveryBoard(5)).toBe(false);
});

test('a hint marks a flap that lives through this turn and cannot live through the next', () => {
  const gate = (['top', 'bottom'] as const).map((side) => ({ side, column: 5, height: 4 }));
  const fromRow5 = prospects(skyWith(5, ...gate));
  expect(fromRow5.map(({ sky }) => sky.outcome)).toEqual(Array(5).fill(null));
  expect(fromRow5.map(({ fatal }) => fatal)).toEqual([false, true, false, false, true]);
});

test.each(range(5))('the autopilot is alive after 1,000 turns of seed %i', (seed) => {
  expect(botPlay(bird, [birdAutopilot], { seed, maxSteps: 1000 })).toMatchObject({
    steps: 1000,
    outcome: null,
  });
});
