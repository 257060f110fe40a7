import { expect, test } from 'vitest';
import type { Bot } from '../../src/core/bot';
import { observe } from '../../src/games/duel/bots/nerve';
import { RIVAL_BOTS } from '../../src/games/duel/bots/rivals';
import type { Seat } from '../../src/core/game';
import { withDefaults } from '../../src/core/options';
import type { Arena } from '../../src/games/snakes/rules/arena';
import type { Snake } from '../../src/games/snakes/rules/body';
import { duel } from '../../src/games/duel/rules';
import { DOWN, LEFT, RIGHT, UP } from '../../src/games/snakes/rules/grid';
import { attempt } from '../../src/games/snakes/rules/open-field';
import { baseline } from '../bench/bots/duel-baseline';
import { match } from '../bench/bots/duel-match';
import { botPlay } from '../tools/bot-play';
import { snakeThrough, square } from './snake-helpers';

const SIZE = 12;
const LEVELS = Object.keys(RIVAL_BOTS);
const PLAYERS: typeof RIVAL_BOTS = { ...RIVAL_BOTS, baseline };

const cell = (row: number, column: number) => row * SIZE + column;
const line = (...cells: [number, number][]) => snakeThrough(square(SIZE), ...cells);
const farAway = line([10, 6], [10, 7]);

function arenaOf(snakes: Snake[], food: number, rocks: number[] = []): Arena {
  return {
    grid: square(SIZE),
    walled: false,
    snakes,
    food: { cell: food, digit: 5 },
    rocks,
    hits: [],
  };
}

/** The moves that a level makes when it is shown one position again and again. */
function movesIn(level: string, arena: Arena, count: number, seat: Seat = 0) {
  let memory = RIVAL_BOTS[level]!.start(1);
  return Array.from({ length: count }, () => {
    const [move, next] = RIVAL_BOTS[level]!.decide(arena, seat, memory);
    memory = next;
    return move;
  });
}

test.each([
  ['normal', 'easy', 0.65],
  ['hard', 'normal', 0.65],
  ['hard', 'baseline', 0.6],
])('%s beats %s', (level, opponent, target) => {
  const sample = { games: 16, options: { size: 'small' } };
  const { share, undecided } = match(PLAYERS[level]!, PLAYERS[opponent]!, sample);
  expect(share).toBeGreaterThanOrEqual(target);
  expect(undecided).toBe(0);
});

/** Turns up, and never again: often nearest the food, seldom taking it. */
const idler: Bot<Arena, boolean> = {
  start: () => true,
  decide: (_arena, _seat, isFirst) => [isFirst ? UP : null, false],
};

test.each(LEVELS)('%s ends a game against a snake that leaves the food alone', (level) => {
  // Seeds on which looking ahead alone circles for ever, or stands at a rock.
  for (const [seed, size, rocks] of [
    [54, 'small', 'off'],
    [64, 'small', 'off'],
    [7, 'small', 'on'],
    [11, 'small', 'on'],
    [25, 'medium', 'off'],
  ] as const) {
    const setting = { seed, options: { size, rocks }, maxSteps: 400 };
    expect(
      botPlay(duel, [idler, RIVAL_BOTS[level]!], setting).outcome,
      `seed ${seed}`,
    ).not.toBeNull();
  }
});

/** Makes one turn at this step, or none, and leaves the game to itself. */
const absent = (turn: number | null = null, at = 0): Bot<Arena, number> => ({
  start: () => 0,
  decide: (_arena, _seat, step) => [step === at ? turn : null, step + 1],
});

test.each([
  ['easy', 'is held in its row by a rock and a snake that keeps pace', 7000230, absent()],
  ['easy', 'is turned back by a rock on each side of its row', 7001365, absent(DOWN, 0)],
  ['easy', 'is penned in at a rock by a standing snake', 7000353, absent(UP, 3)],
  ['normal', 'finds the food beside the head of a standing snake', 7001241, absent(UP, 2)],
  ['hard', 'is cut off from the food by a long snake', 7000958, absent()],
])('%s ends a game in which it %s', (level, _, seed, player) => {
  const setting = { seed, options: { size: 'small', rocks: 'on' }, maxSteps: 400 };
  expect(botPlay(duel, [player, RIVAL_BOTS[level]!], setting).outcome).not.toBeNull();
});

test.each(LEVELS)('%s plays from fresh memory among rocks, and only makes real turns', (level) => {
  const bot = RIVAL_BOTS[level]!;
  let state = duel.start(withDefaults(duel.options, { size: 'large', rocks: 'on' }), 3);
  for (let step = 0; step < 60 && !state.outcome; step++) {
    const moves = ([0, 1] as const).map((seat) => {
      const untouched = structuredClone(state.arena);
      const [move] = bot.decide(state.arena, seat, bot.start(step));
      expect(state.arena).toEqual(untouched);
      if (move !== null) expect(duel.admits(state, seat, [], move)).toBe(true);
      return move;
    });
    state = duel.step(state, moves).state;
  }
});

test.each(LEVELS)('%s turns a standing snake away from its rock', (level) => {
  const standing = { ...line([4, 4], [4, 5]), standing: true };
  const arena = arenaOf([farAway, standing], cell(4, 1), [cell(4, 3)]);
  for (const move of movesIn(level, arena, 50, 1)) expect([UP, DOWN]).toContain(move);
});

test('easy reacts late, overshoots and goes the long way; normal crosses the edge', () => {
  const arena = arenaOf([line([4, 1], [5, 1]), farAway], cell(4, 10));
  const easy = movesIn('easy', arena, 30);
  expect(easy.slice(0, 4)).toEqual([null, null, null, null]);
  expect(new Set(easy.slice(4))).toEqual(new Set([null, RIGHT]));
  expect(movesIn('normal', arena, 30)).toContain(LEFT);
});

test('normal peels off from a snake that runs between it and the food', () => {
  const beside = line([7, 5], [6, 5], [5, 5], [4, 5]);
  const arena = arenaOf([line([5, 4], [4, 4]), beside], cell(4, 8));
  expect(movesIn('normal', arena, 10)).toContain(LEFT);
});

test('hard leaves food that a longer snake could reach in the same step', () => {
  const arena = arenaOf([line([4, 4], [4, 3]), line([4, 6], [4, 7], [4, 8])], cell(4, 5));
  expect([UP, DOWN]).toContain(movesIn('hard', arena, 1)[0]);
});

test('hard learns whether a longer snake gives way', () => {
  const [own, other] = [line([4, 4], [4, 3]), line([4, 6], [4, 7], [4, 8])];
  const before = arenaOf([own, other], cell(4, 5));
  const after = (way: number) => ({
    ...before,
    snakes: [attempt(before, own, UP).after, attempt(before, other, way).after],
  });
  expect(observe('untested', before, after(DOWN), 0)).toBe('timid');
  expect(observe('timid', before, after(LEFT), 0)).toBe('bold');
  expect(observe('bold', before, after(DOWN), 0)).toBe('bold');
});
