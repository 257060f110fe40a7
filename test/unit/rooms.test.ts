import { describe, expect, test } from 'vitest';
import { readLevel } from '../../src/games/maze/rules/level';
import { cellOf, countEndlessWays, posesInReach } from '../../src/games/maze/rules/reach';
import { writeBoard } from '../../src/games/maze/rules/text';
import { roomsAutopilot } from '../../src/games/rooms/bots/autopilot';
import { rooms as game, type Rooms } from '../../src/games/rooms/rules/game';
import { FIRST, laidOut, type Plan, roomOf, TIERS } from '../../src/games/rooms/rules/order';
import { bonusIn, feedIn, snakeIn } from '../../src/games/rooms/rules/placing';
import { engine } from '../../src/games/snake/engine';
import { snake as classic } from '../../src/games/snake/rules';
import { rulesFor } from '../../src/core/game';
import { withDefaults } from '../../src/core/options';
import { adjacent } from '../../src/games/snakes/rules/board';
import { cellsWith, glyphRows } from '../../src/games/snakes/rules/glyphs';
import { distance, DOWN, LEFT, opposite, RIGHT, UP } from '../../src/games/snakes/rules/grid';
import { after, begin, lastState, play, range } from './helpers';
import { fixture } from './releases';

const OPTIONS = { rooms: 'on', shape: 'wide' };
const PLANS = [FIRST, ...TIERS.flat()];
/** Half of a snake that came in this long, and took eight feeds and a 9, is no longer. */
const LONGEST_ENTRY = 17;

const at = (row: number, column: number) => row * 26 + column;
const planOf = (name: string) => PLANS.find((plan) => plan.name === name)!;
const namesOf = (plans: readonly { name: string }[]) => plans.map(({ name }) => name);
const lapOf = (seed: number, lap = 0) =>
  range(16).map((place) => roomOf(seed, 2 + lap * 16 + place, true));

/** A state in a room as it is written, with a straight snake and the feed out of its way. */
function staged(
  name: string,
  head: number,
  heading: number,
  more: Partial<Rooms> = {},
  length = 2,
) {
  const room = laidOut(planOf(name), 0, true);
  const links = [head];
  while (links.length < length) links.push(adjacent(room, links.at(-1)!, opposite(heading)));
  const state = begin(game, OPTIONS);
  const snakes = [{ links, heading, owed: 0, standing: false }] as const;
  return { ...state, rooms: { ...state.rooms, room, snakes, feed: at(14, 1), ...more } };
}

const atExit = (more: Partial<Rooms> = {}, length = 2) =>
  staged('Hall', at(7, 24), RIGHT, { feed: null, eaten: 8, ...more }, length);
const beforeFeed = (eaten: number) => staged('Hall', at(8, 5), RIGHT, { feed: at(8, 6), eaten });
const snakeOf = (state) => state.rooms.snakes[0];
const kindsOf = ({ events }) => events.map(({ kind }) => kind);

test('classic Snake is the default, and `rooms=on` is Rooms', () => {
  const rulesOf = (options) =>
    rulesFor(engine.rules, {
      game: 'snake',
      version: 1,
      options: withDefaults(game.options, options),
    });
  expect(rulesOf({})).toBe(classic);
  expect(rulesOf({ rooms: 'on' })).toBe(game);
});

describe('the row of rooms', () => {
  test.each([
    ['wide', 26],
    ['tall', 16],
    ['square', 16],
  ])('at any size, the shape %s is a medium board of %i columns', (shape, columns) => {
    for (const size of ['small', 'medium', 'large']) {
      const { room } = begin(game, { rooms: 'on', shape, size }).rooms;
      expect([room.columns, room.cells.length]).toEqual([columns, 16 * 26]);
    }
  });

  test('the first room is empty, and the snake heads left or up in it', () => {
    const { room } = begin(game, OPTIONS).rooms;
    const inside = glyphRows(room)
      .slice(1, -1)
      .flatMap((row) => row.slice(1, -1));
    expect(inside.filter((glyph) => glyph !== '.')).toEqual(['@', 'o']);
    expect(snakeOf(begin(game, OPTIONS))).toMatchObject({ heading: LEFT, links: { length: 2 } });
    expect(snakeOf(begin(game, { ...OPTIONS, shape: 'tall' })).heading).toBe(UP);
  });

  test('four tiers bring walls, gaps, one-way cells and portals, each first met alone', () => {
    function thingsIn({ rows }: Plan) {
      const edge = rows[0]! + rows.map((row) => row[0]).join('');
      const inside = rows
        .slice(1, -1)
        .map((row) => row.slice(1, -1))
        .join('');
      const has = [
        /#/.test(inside),
        edge.includes('.'),
        /[<>^v]/.test(inside),
        /[A-D]/.test(inside),
      ];
      return range(4).filter((thing) => has[thing]);
    }
    expect(TIERS.map(({ length }) => length)).toEqual([4, 4, 4, 4]);
    expect(new Set(namesOf(PLANS)).size).toBe(17);
    TIERS.forEach((tier, thing) => {
      expect(thingsIn(tier[0]!)).toEqual([thing]);
      for (const plan of tier) expect(thingsIn(plan).at(-1), plan.name).toBe(thing);
    });
  });

  test('the seed picks the order within a tier, after the room that teaches it', () => {
    const laps = range(60).map((seed) => lapOf(seed));
    TIERS.forEach((tier, number) => {
      const orders = laps.map((lap) => lap.slice(number * 4, number * 4 + 4));
      for (const order of orders) {
        expect(namesOf(order).sort()).toEqual(namesOf(tier).sort());
        expect(order[0]!.name).toBe(tier[0]!.name);
        expect(order.map(({ tip }) => !!tip)).toEqual([true, false, false, false]);
      }
      expect(new Set(orders.map((order) => namesOf(order).join())).size).toBe(6);
    });
  });

  test('the seed mirrors every room in all four ways', () => {
    const boards = range(60).flatMap((seed) => lapOf(seed).map(({ cells }) => cells.join('')));
    expect(new Set(boards).size).toBe(16 * 4);
  });

  test('arrows turn with their room', () => {
    const arrowsOf = (name, isWide) =>
      range(4)
        .map((mirroring) =>
          laidOut(planOf(name), mirroring, isWide).cells.find((glyph) => '<>^v'.includes(glyph)),
        )
        .join('');
    expect([arrowsOf('Breeze', true), arrowsOf('Breeze', false)]).toEqual(['><><', 'v^v^']);
    expect([arrowsOf('Waterfall', true), arrowsOf('Waterfall', false)]).toEqual(['vv^^', '>><<']);
  });

  test('after the last they come again, in another order and with no tips', () => {
    const [first, second] = [namesOf(lapOf(1)), namesOf(lapOf(1, 1))];
    expect(second).not.toEqual(first);
    expect(second.toSorted()).toEqual(first.toSorted());
    expect(lapOf(1, 1).filter(({ tip }) => tip)).toEqual([]);
  });
});

describe("Maze's rules", () => {
  const headAfter = (state) => snakeOf(after(game, state, null)).links[0];
  const causeAfter = (state) => game.outcome(after(game, state, null))?.cause;

  test('a wall ends the run, which shows the last legal position and the cell that was hit', () => {
    const before = staged('Pillars', at(4, 5), RIGHT);
    const stepped = game.step(before, [null]);
    expect(kindsOf(stepped)).toEqual(['crash']);
    expect(stepped.state.rooms).toMatchObject({
      snakes: before.rooms.snakes,
      hits: [at(4, 6)],
      outcome: { winner: null, cause: 'wall' },
    });
  });

  test('the body ends the run, but the head may follow the tail', () => {
    const curled = (length) =>
      after(game, staged('Hall', at(8, 9), RIGHT, {}, length), UP, LEFT, DOWN);
    expect(game.outcome(curled(5))?.cause).toBe('self');
    expect(game.outcome(curled(4))).toBeNull();
  });

  test('a gap in the edge wraps', () => {
    expect(headAfter(staged('Open doors', at(5, 25), RIGHT))).toBe(at(5, 0));
    expect(headAfter(staged('Open doors', at(0, 9), UP))).toBe(at(15, 9));
  });

  test('a one-way cell is a wall from every side but one', () => {
    expect(headAfter(staged('Breeze', at(6, 11), RIGHT))).toBe(at(6, 12));
    expect(causeAfter(staged('Breeze', at(6, 13), LEFT))).toBe('wall');
    expect(causeAfter(staged('Breeze', at(5, 12), DOWN))).toBe('wall');
  });

  test("a head comes out beyond a portal's twin", () => {
    expect(headAfter(staged('Twins', at(4, 5), RIGHT))).toBe(at(11, 20));
  });

  test('a turn into a wall is held back, and a turn back is ignored', () => {
    const state = staged('Hall', at(1, 5), RIGHT);
    expect([game.holds!(state, UP), game.holds!(state, DOWN)]).toEqual([true, false]);
    expect(snakeOf(after(game, state, LEFT)).links[0]).toBe(at(1, 6));
  });
});

describe('feed and the exit', () => {
  test('a feed gives 10 points and a link at once, and shortens the delay', () => {
    const stepped = game.step(beforeFeed(0), [null]);
    expect(kindsOf(stepped)).toEqual(['meal']);
    expect(game.score(stepped.state)).toBe(10);
    expect(snakeOf(stepped.state)).toMatchObject({ links: { length: 3 }, owed: 0 });
    expect([game.delay(beforeFeed(0)), game.delay(stepped.state)]).toEqual([180, 177]);
  });

  test('a feed lies on any empty floor, and nowhere else', () => {
    const room = laidOut(planOf('Grand tour'), 0, true);
    const snake = snakeIn(room, 12);
    const taken = [...snake.links, at(1, 1)];
    const places = new Set(range(4000).map((seed) => feedIn(room, snake, at(1, 1), seed)[0]));
    expect(places).toEqual(new Set(cellsWith(room, '.').filter((cell) => !taken.includes(cell))));
  });

  test('the exit is a wall until the eighth feed, and no feed follows that', () => {
    const shut = after(game, atExit({ feed: at(1, 1), eaten: 7 }), null);
    expect(game.outcome(shut)?.cause).toBe('wall');
    expect(after(game, beforeFeed(6), null).rooms.feed).not.toBeNull();
    const eighth = game.step(beforeFeed(7), [null]);
    expect(kindsOf(eighth)).toEqual(['meal', 'open']);
    expect(eighth.state.rooms.feed).toBeNull();
  });

  test('the open exit leads to the next room, gives 50 points and voids the queued turns', () => {
    const { state, events } = game.step(atExit({ score: 80 }), [null]);
    expect(state.rooms).toMatchObject({
      number: 2,
      room: roomOf(1, 2, true),
      score: 130,
      eaten: 0,
    });
    expect(state.rooms.feed).not.toBeNull();
    expect(events.map(game.voidsQueue!)).toEqual([true]);
    expect(game.voidsQueue!({ kind: 'meal', seat: 0 })).toBe(false);
  });
});

describe('a new room', () => {
  test.each([
    [10, 0, 5],
    [11, 0, 5],
    [10, 6, 8],
    [3, 0, 2],
  ])('of %i links and %i owed, the snake keeps %i', (length, owed, kept) => {
    const state = atExit({}, length);
    const snakes = [{ ...snakeOf(state), owed }] as const;
    const next = after(game, { ...state, rooms: { ...state.rooms, snakes } }, null);
    expect(snakeOf(next)).toMatchObject({ links: { length: kept }, owed: 0 });
  });

  test('the snake waits for a swipe, which may be straight on but not back', () => {
    const state = after(game, atExit(), null);
    const { heading, links } = snakeOf(state);
    expect(game.delay(state)).toBeNull();
    expect(after(game, state, null)).toBe(state);
    const refused = range(4).filter((way) => !game.admits(state, 0, [], way));
    expect(refused).toEqual([opposite(heading)]);
    const moved = after(game, state, heading);
    expect(snakeOf(moved).links[1]).toBe(links[0]);
    expect(game.delay(moved)).toBe(176);
  });

  test('a first swipe into a wall is refused', () => {
    expect(game.admits(staged('Hall', at(1, 5), RIGHT, { isWaiting: true }), 0, [], UP)).toBe(
      false,
    );
  });

  test('the delay starts 4 ms shorter in each room, also in the second lap, down to the shortest', () => {
    const delayIn = (number) => game.delay(staged('Hall', at(8, 5), RIGHT, { number }));
    expect([1, 2, 3, 18, 28, 29, 99].map(delayIn)).toEqual([180, 176, 172, 112, 72, 70, 70]);
  });
});

describe('the bonus', () => {
  const withBonus = (column: number) =>
    staged('Open doors', at(5, 0), RIGHT, { bonus: { cell: at(5, column), digit: 9, age: 0 } });

  test('a 9 appears after the fourth feed, and after no other', () => {
    const digits = range(8).map(
      (eaten) => after(game, beforeFeed(eaten), null).rooms.bonus?.digit ?? 0,
    );
    expect(digits).toEqual([0, 0, 0, 9, 0, 0, 0, 0]);
  });

  test('it counts down by one every four steps, and then is gone', () => {
    let state = withBonus(26);
    const digits = range(38).map(() => {
      const digit = state.rooms.bonus?.digit ?? '-';
      state = after(game, state, null);
      return digit;
    });
    expect(digits.join('')).toBe('999988887777666655554444333322221111--');
  });

  test.each([
    [4, 9],
    [5, 8],
    [13, 6],
  ])('reached in %i steps it gives ten times %i, and as many links', (steps, digit) => {
    const eaten = after(game, withBonus(steps), ...range(steps).map(() => null));
    expect(eaten.rooms).toMatchObject({ score: 10 * digit, bonus: null, eaten: 0 });
    expect(snakeOf(eaten)).toMatchObject({ links: { length: 2 }, owed: digit });
    const grown = after(game, eaten, ...range(digit + 1).map(() => null));
    expect(snakeOf(grown)).toMatchObject({ links: { length: 2 + digit }, owed: 0 });
  });

  test('it is left behind with its room', () => {
    const bonus = { cell: at(1, 1), digit: 9, age: 0 };
    expect(after(game, atExit({ bonus }), null).rooms.bonus).toBeNull();
  });
});

test('Rooms has medals of its own, whatever the size', () => {
  for (const size of ['small', 'medium', 'large'])
    expect(game.medals({ rooms: 'on', size })).toEqual([500, 1200, 2400, 4800]);
  expect(game.medals({ rooms: 'off', size: 'medium' })).toEqual([100, 250, 500, 1000]);
});

describe.each(PLANS)('$name, in every mirroring and both shapes,', (plan) => {
  const boards = range(8).map((way) => laidOut(plan, way % 4, way < 4));

  test("is a level by Maze's reader, with the same snake", () => {
    for (const room of boards) {
      const { columns, cells, snake } = readLevel(writeBoard(room));
      expect({ columns, cells }).toEqual({ columns: room.columns, cells: room.cells });
      expect([Math.min(columns, cells.length / columns), cells.length]).toEqual([16, 16 * 26]);
      expect(snakeIn(room, 2)).toEqual(snake);
    }
  });

  test('has no dead end while its exit is shut', () => {
    for (const room of boards) {
      const shut = { ...room, cells: room.cells.map((glyph) => glyph.replace('$', '#')) };
      const snake = snakeIn(room, 2);
      const endlessWays = countEndlessWays(shut, snake);
      expect(
        posesInReach(shut, snake)
          .filter((pose) => !endlessWays[pose])
          .map(cellOf),
      ).toEqual([]);
    }
  });

  test('has all its floor and its exit in reach, from its start and from all over', () => {
    for (const room of boards) {
      const start = snakeIn(room, 2);
      const goals = cellsWith(room, '.@o$');
      const poses = posesInReach(room, start).filter((pose) => room.cells[cellOf(pose)] !== '$');
      expect(cellsWith(room, '$')).toHaveLength(1);
      for (const pose of poses.filter((_, place) => place % 97 === 0)) {
        const snake = { ...start, links: [cellOf(pose)], heading: pose & 3 };
        const reached = new Set(posesInReach(room, snake).map(cellOf));
        expect(goals.filter((cell) => !reached.has(cell))).toEqual([]);
      }
    }
  });

  test('lays out an entering snake of any length in one piece, with a free way ahead', () => {
    for (const room of boards) {
      for (let length = 2; length <= LONGEST_ENTRY; length++) {
        const { links, heading, owed } = snakeIn(room, length);
        const ahead = [adjacent(room, links[0]!, heading)];
        while (ahead.length < 2) ahead.push(adjacent(room, ahead.at(-1)!, heading));
        const isJoined = links
          .slice(1)
          .every((link, place) =>
            range(4).some((way) => adjacent(room, link, way) === links[place]),
          );
        expect({
          length: new Set(links).size + owed,
          isJoined,
          isOnFloor: links.every((link) => '.@o'.includes(room.cells[link]!)),
          isFreeAhead: ahead.every((cell) => !links.includes(cell) && room.cells[cell] !== '#'),
        }).toEqual({ length, isJoined: true, isOnFloor: true, isFreeAhead: true });
      }
    }
  });

  test('has floor for the bonus 12 to 20 steps from wherever the head is', () => {
    const room = boards[0]!;
    const snake = snakeIn(room, LONGEST_ENTRY);
    const misplaced = cellsWith(room, '.@o').filter((head) => {
      const links = [head, ...snake.links];
      const [cell] = bonusIn(room, { ...snake, links }, at(1, 1), head);
      const away = distance(26, head, cell);
      return !(away >= 12 && away <= 20 && room.cells[cell] === '.' && !links.includes(cell));
    });
    expect(misplaced).toEqual([]);
  });
});

test.each(['wide', 'tall'])('the autopilot leaves every %s room', (shape) => {
  const { states } = play(game, { rooms: 'on', shape }, 1, 2800, (state) => [
    roomsAutopilot.decide(game.view(state), 0, null)[0],
  ]);
  const entries = states.filter(({ rooms }) => rooms.isWaiting).map(snakeOf);
  expect(entries.length).toBeGreaterThanOrEqual(PLANS.length);
  expect(Math.max(...entries.map(({ links, owed }) => links.length + owed))).toBeLessThanOrEqual(
    LONGEST_ENTRY,
  );
});

describe('the rooms are a format', () => {
  const { plans, orders, runs } = fixture('rooms-1');

  test('each is drawn as it was', () => {
    expect(Object.fromEntries(PLANS.map(({ name, rows }) => [name, rows]))).toEqual(plans);
  });

  test.each(orders)('seed $seed gives the order and mirrorings that it gave', ({ seed, rooms }) => {
    rooms.split(', ').forEach((words: string, place: number) => {
      const [name, mirroring] = words.split('/');
      for (const isWide of [true, false]) {
        const { cells } = laidOut(planOf(name!), Number(mirroring), isWide);
        expect(roomOf(seed, place + 1, isWide).cells).toEqual(cells);
      }
    });
  });

  test.each(runs)(
    'the $run.options.shape run of seed $run.seed ends as it did',
    ({ run, last }) => {
      const { room, ...rest } = game.view(lastState(game, run));
      expect({ ...rest, room: room.name }).toEqual(last);
    },
  );
});
