import { describe, expect, test } from 'vitest';
import { feast } from '../../src/games/feast/rules';
import { snake } from '../../src/games/snake/rules';
import { bulgesOf, type Meal, mealsAfter } from '../../src/games/snakes/digestion';
import type { Arena } from '../../src/games/snakes/rules/arena';
import { begin, range } from './helpers';

const body = (length: number, owed = 0) => ({
  links: range(length),
  heading: 3,
  owed,
  standing: false,
});

const frameOf = (more = {}) =>
  ({
    view: { snakes: [body(5)] },
    previous: { snakes: [body(5)] },
    events: [],
    moved: true,
    outcome: null,
    ...more,
  }) as never;

/** The meals and the snake after each step straight on, where the food is put just ahead on some steps. */
function digested(game, steps: number, digits: Record<number, number>) {
  let state = begin<{ arena: Arena }>(game, { size: 'large' });
  let meals: Meal[] = [];
  return range(steps).map((step) => {
    const cell = step in digits ? state.arena.snakes[0].links[0] - 1 : 33;
    const before = {
      ...state,
      arena: { ...state.arena, food: { cell, digit: digits[step] ?? 3 } },
    };
    const { events, state: next } = game.step(before, [null]);
    state = next;
    meals = mealsAfter(meals, frameOf({ view: state.arena, previous: before.arena, events }));
    return { meals, snake: state.arena.snakes[0] };
  });
}

describe('a digit', () => {
  test.each([3, 5, 8])(
    '%i shows what is still owed, and reaches the tail with its last link',
    (digit) => {
      const steps = digested(feast, digit + 1, { 0: digit });
      expect(bulgesOf(steps[0]!.meals[0]!, steps[0]!.snake)).toEqual([]);
      const places = steps.slice(1, -1).map(({ meals, snake }) => {
        const front = bulgesOf(meals[0]!, snake).at(-1)!;
        expect(front.digit).toBe(snake.owed);
        return snake.links.indexOf(front.cell);
      });
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(places.at(-1)).toBe(steps.at(-2)!.snake.links.length - 1);
      expect(steps.at(-1)).toMatchObject({ meals: [], snake: { owed: 0 } });
    },
  );

  test('that is eaten while growth is owed is a meal of its own size', () => {
    expect(digested(feast, 3, { 0: 8, 2: 4 })[2]!.meals).toEqual([
      { seat: 0, growth: 8, age: 2 },
      { seat: 0, growth: 4, age: 0 },
    ]);
  });

  test('swells more links the more it has to give, and never the head', () => {
    const swollen = (growth, age, length) => bulgesOf({ seat: 0, growth, age }, body(length));
    expect(swollen(8, 3, 36)).toEqual([
      ...[10, 11, 12, 13, 14].map((cell) => ({ cell })),
      { cell: 15, digit: 5 },
    ]);
    expect(swollen(8, 7, 36)).toEqual([{ cell: 34 }, { cell: 35, digit: 1 }]);
    expect(swollen(8, 1, 3)).toEqual([{ cell: 1, digit: 7 }]);
  });
});

describe('a feed', () => {
  test('moves by one link a step, with no digit, and leaves by the tail', () => {
    const bulges = range(5).map((age) => bulgesOf({ seat: 0, growth: 0, age }, body(4)));
    expect(bulges).toEqual([[], [{ cell: 1 }], [{ cell: 2 }], [{ cell: 3 }], []]);
  });

  test('owes nothing, and is digested after 14 steps', () => {
    const steps = digested(snake, 15, { 0: 0 });
    expect(steps[13]!.meals).toEqual([{ seat: 0, growth: 0, age: 13 }]);
    expect(steps[14]!.meals).toEqual([]);
  });
});

test('a meal belongs to the snake that ate it', () => {
  const frame = frameOf({
    previous: { snakes: [body(5, 3), body(5)] },
    view: { snakes: [body(6, 2), body(5, 6)] },
    events: [
      { kind: 'bump', seat: 0 },
      { kind: 'meal', seat: 1 },
    ],
  });
  expect(mealsAfter([], frame)).toEqual([{ seat: 1, growth: 6, age: 0 }]);
});

test('no meal is shown after a jump to another step, or at the end', () => {
  const meals: Meal[] = [{ seat: 0, growth: 5, age: 1 }];
  expect(mealsAfter(meals, frameOf())).toHaveLength(1);
  expect(mealsAfter(meals, frameOf({ moved: false }))).toEqual([]);
  expect(mealsAfter(meals, frameOf({ outcome: { winner: null, cause: 'self' } }))).toEqual([]);
});
