import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { packed, unpacked } from '../../src/core/links/packing';
import { codeWith } from '../../src/core/links/links';
import { pointsFor } from '../../src/core/day-result';
import { shiftDay } from '../../src/data/day';
import { feathers } from '../../src/games/feathers/rules/game';
import { maze } from '../../src/games/maze/rules/game';
import { movesFor, type Skill } from '../tools/dailies';
import { newDevice } from './device';

const MONDAY = '2027-01-04';
const WEEK = [0, 1, 2, 3, 4, 5, 6].map((days) => shiftDay(MONDAY, days));
const SUNDAY = WEEK[6]!;
const at = (day) => vi.setSystemTime(`${day}T12:00`);

/** A tab whose functions first make its device the one that the modules see. */
async function newPlayer(name = '') {
  const device = newDevice();
  const app = await device.openTab();
  if (name) app.setOwnName(name);
  return () => (device.use(), Object.assign(app, { device }));
}

async function play(app, game, day, skill: Skill, seconds = 60) {
  const visit = await app.visit(`#/${game}?daily=${day}`);
  visit.loop.resume();
  vi.advanceTimersByTime(seconds * 1000);
  for (const move of movesFor(game, day, skill)) visit.loop.input(0, move);
  visit.setOnScreen(false);
  return app.weekCodeFor(visit.run);
}

/** The link that a player shares after each puzzle of the week. */
async function playWeek(player, skill: Skill) {
  const codes = [];
  for (const day of WEEK) {
    at(day);
    for (const game of ['feathers', 'maze']) codes.push(await play(player(), game, day, skill));
  }
  return codes;
}

const open = (app, code) => app.storeIfKnown(app.senderOf(code));
const tableOf = (app, monday = MONDAY) =>
  app.standings(app.members(), monday).map(({ member, days, total }) => [member.name, days, total]);

let ana, bo, anaLinks, boLinks;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  [ana, bo] = [await newPlayer('Anastasia Bo'), await newPlayer('Bo')];
  anaLinks = await playWeek(ana, 'par');
  boLinks = await playWeek(bo, 'less');
}, 120_000);
afterAll(() => vi.useRealTimers());

async function friendOf(...codes) {
  at(SUNDAY);
  const player = await newPlayer();
  for (const code of codes) player().addFriend(player().senderOf(code));
  return player();
}

test('a result gives 3 at par, 2 for Silver, 1 for a finish, and 0 for a crash', () => {
  const points = (game, score, par) => pointsFor(game, { score, par });
  expect([10, 7, 6].map((stars) => points(feathers, stars, 10))).toEqual([3, 2, 1]);
  expect([20, 25, 26].map((steps) => points(maze, steps, 20))).toEqual([3, 2, 1]);
  expect(points(feathers, 9, undefined)).toBe(0);
});

test('packing gives any list back', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 450, size: 'max' }), (values) => {
      expect(unpacked(packed(values, 5), 5)).toEqual(values);
    }),
  );
});

describe('a link', () => {
  test('of a full week catches a friend up', async () => {
    expect(tableOf(await friendOf(anaLinks.at(-1)))[0]).toEqual([
      'Anastasia Bo',
      Array(7).fill(6),
      42,
    ]);
  });

  test('holds nothing of a third person', async () => {
    at(SUNDAY);
    const run = bo().runIn(boLinks.at(-1));
    bo().addFriend(bo().senderOf(anaLinks.at(-1)));
    expect(bo().weekCodeFor(run)).toBe(boLinks.at(-1));
  });

  test("of a worse try shows that run, and brings the day's result", async () => {
    at(MONDAY);
    const cy = (await newPlayer('Cy'))();
    await play(cy, 'feathers', MONDAY, 'par');
    const code = await play(cy, 'feathers', MONDAY, 'poor');
    const [result] = cy.readWeekCode(code).results;
    expect([cy.runIn(code).moves, result.run.steps]).toEqual([
      movesFor('feathers', MONDAY, 'poor')
        .map((flap) => 'ABCDE'[flap])
        .join(''),
      12,
    ]);
    expect(tableOf(await friendOf(code)).find(([name]) => name === 'Cy')[1][0]).toBe(3);
  });

  test('of a day that was played on another date gives no points', async () => {
    at(SUNDAY);
    const cy = (await newPlayer('Cy'))();
    expect(cy.readWeekCode(await play(cy, 'maze', MONDAY, 'par')).results).toEqual([]);
  });

  test('that is damaged in any way is refused by name', async () => {
    const app = await friendOf();
    const code = boLinks.at(-1);
    fc.assert(
      fc.property(
        fc.nat(code.length - 1),
        fc.constantFrom('', 'a', 'Z', '7', '-', 'zz'),
        (place, put) => {
          const damaged = code.slice(0, place) + put + code.slice(place + 1);
          fc.pre(damaged !== code && !damaged.startsWith(code));
          expect(() => app.runIn(damaged)).toThrow('cut short or changed');
          expect(() => app.runIn(code.slice(0, place))).toThrow('cut short or changed');
        },
      ),
    );
  });

  test('whose checksum fits is still judged by its moves', async () => {
    const app = await friendOf();
    const body = anaLinks[0].slice(0, -8);
    const unfinished = codeWith(body.replace(/-A0[0-9a-z]+/, `-A0${packed([1], 6)}`));
    expect(() => app.senderOf(unfinished)).toThrow('cut short or changed');
  });

  test.each([
    ['course', '-A0', '-A9', 'Update the app'],
    ['pace', /T(?=\w+-Z)/, 'PwarpT', 'Update the app'],
    ['kind of help', /T(?=\w+-Z)/, 'HoracleT', 'Update the app'],
    ['puzzle', '-Z', '-tetris-A0-Z', 'Update the app'],
    ['weekday', '-A0', '-H0', 'cut short or changed'],
    ['date', /^4-feathers-\w+/, '4-feathers-1', 'cut short or changed'],
    ['id', /-I-\w+/, '-I-x', 'cut short or changed'],
  ])('with an unknown %s is refused, though its checksum fits', async (_, part, other, cause) => {
    const app = await friendOf();
    expect(() => app.runIn(codeWith(anaLinks[0].slice(0, -8).replace(part, other)))).toThrow(cause);
  });
});

describe('opening a link', () => {
  test("stores nothing of a stranger's, or of one that is known, be it one's own", async () => {
    const app = await friendOf(anaLinks[5]);
    const before = { ...app.device.storage };
    const filings = [boLinks[3], anaLinks[5], anaLinks[1]].map((code) => open(app, code));
    expect([filings, { ...app.device.storage }]).toEqual([['stranger', 'known', 'known'], before]);
    expect(open(app, anaLinks[6])).toBe('new');
    const own = { ...ana().device.storage };
    expect([open(ana(), anaLinks[6]), { ...ana().device.storage }]).toEqual(['known', own]);
  });

  test('replaces a result by a better or an equal and quicker one alone, in any order', async () => {
    at(MONDAY);
    const cy = await newPlayer('Cy');
    cy().ensureOwnId();
    const { text } = cy().exportAll();
    const codes = [];
    for (const [skill, seconds] of [
      ['less', 5],
      ['par', 90],
      ['par', 72],
    ] as const) {
      const app = await newDevice().openTab();
      await app.load(text);
      codes.push(await play(app, 'maze', MONDAY, skill, seconds));
    }
    const app = await friendOf();
    for (const [order, sorts] of [
      ['012', 'new new'],
      ['021', 'new known'],
      ['102', 'known new'],
      ['120', 'new known'],
      ['201', 'known known'],
      ['210', 'known known'],
    ]) {
      newDevice().use();
      const [first, ...others] = [...order].map((place) => codes[place]);
      app.addFriend(app.senderOf(first));
      expect(others.map((code) => open(app, code)).join(' '), order).toBe(sorts);
      expect(app.friends()[0].weeks, order).toEqual(app.senderOf(codes[2]).weeks);
    }
  });

  test('from a friend whose date is ahead shows nothing of tomorrow', async () => {
    const app = await friendOf(anaLinks[3]);
    at(MONDAY);
    expect([tableOf(app)[0][2], app.dayEntries(app.members(), 'maze', WEEK[1])]).toEqual([6, []]);
    at(WEEK[1]);
    expect(tableOf(app)[0][2]).toBe(12);
  });

  test("leaves a friend's ghost hidden until the player's own result is at par, closed or over", async () => {
    const app = await friendOf(anaLinks.at(-1));
    const isHidden = async (game, day) =>
      app.hidesGhosts(await app.visit(`#/${game}?daily=${day}&friends=on`));
    await play(app, 'feathers', SUNDAY, 'less');
    expect([await isHidden('feathers', SUNDAY), await isHidden('maze', SUNDAY)]).toEqual([
      true,
      true,
    ]);
    await play(app, 'feathers', SUNDAY, 'par');
    app.closeDay(app.courseOf(app.dailySetup('maze', SUNDAY)));
    for (const [game, day] of [
      ['feathers', SUNDAY],
      ['maze', SUNDAY],
      ['maze', MONDAY],
    ])
      expect(await isHidden(game, day)).toBe(false);
    const routes = app.friendsRuns(app.dailySetup('feathers', SUNDAY), SUNDAY);
    expect(routes.map(({ run }) => run.steps)).toEqual([30]);
  });
});

test('equal results and equal weeks are ordered by time, and one with no time comes last', async () => {
  const codes = [];
  for (const [name, seconds] of [
    ['Slow', 61],
    ['Quick', 59],
    ['Twin', 59],
    ['Old', 1],
  ] as const) {
    at(MONDAY);
    codes.push(await play((await newPlayer(name))(), 'maze', MONDAY, 'par', seconds));
  }
  const untimed = codeWith(codes.pop().slice(0, -8).replace('T1-Z', '-Z'));
  const app = await friendOf(...codes, untimed);
  const placesIn = (rows) =>
    Object.fromEntries(rows.map(({ member, place }) => [member.name, place]));
  const others = app.members().slice(1);
  const expected = { Quick: 1, Twin: 1, Slow: 3, Old: 4 };
  expect(placesIn(app.dayEntries(others, 'maze', MONDAY))).toEqual(expected);
  expect(placesIn(app.standings(others, MONDAY))).toEqual(expected);
});

test('any order and repetition of links and files gives the same table', async () => {
  const expected = tableOf(await friendOf(anaLinks.at(-1), boLinks.at(-1)));
  const files = [];
  for (const part of [4, 9])
    files.push((await friendOf(anaLinks[part], boLinks[13 - part])).exportAll().text);
  const needed = [anaLinks.at(-1), boLinks.at(-1)];
  const extras = fc.array(fc.constantFrom(...anaLinks, ...boLinks, ...files, ...files), {
    maxLength: 8,
  });
  const orders = extras.chain((more) => {
    const all = [...needed, ...more];
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  const app = await friendOf();
  await fc.assert(
    fc.asyncProperty(orders, async (order) => {
      newDevice().use();
      for (const code of [anaLinks[0], boLinks[0]]) app.addFriend(app.senderOf(code));
      for (const one of order) await (files.includes(one) ? app.load(one) : open(app, one));
      expect(tableOf(app)).toEqual(expected);
    }),
    { numRuns: 20 },
  );
});

test('two devices are one player once a file has gone between them', async () => {
  at(MONDAY);
  const [phone, tablet] = [await newPlayer('Cy'), await newPlayer('Cy')];
  const codes = [
    await play(phone(), 'feathers', MONDAY, 'par'),
    await play(tablet(), 'maze', MONDAY, 'par'),
  ];
  const { text } = phone().exportAll();
  await tablet().load(text);
  expect(open(tablet(), codes[0])).toBe('known');
  const joined = tablet().weekCodeFor(tablet().runIn(codes[1]));

  const friend = await friendOf(...codes);
  expect(friend.members().map(({ name }) => name)).toEqual(['You', 'Cy', 'Cy (2)']);
  open(friend, joined);
  expect(tableOf(friend).map(([name, , total]) => [name, total])).toEqual([
    ['Cy', 6],
    ['You', 0],
  ]);
});

test('a friend stays, whole, when a double that was removed proves to be their other device', async () => {
  const app = await friendOf(anaLinks[3]);
  const sender = app.senderOf(anaLinks[3]);
  for (const id of ['00000000', 'zzzzzzzz']) {
    const double = { ...sender, ids: [id] };
    app.addFriend(double);
    app.removeFriend(app.friendWho(double));
    app.storeIfKnown({ ...sender, ids: [...sender.ids, id], weeks: {} });
    expect(tableOf(app)[0][2]).toBe(12);
  }
});

test('an old file brings back neither a removed friend nor an old name', async () => {
  const app = await friendOf(anaLinks[3], boLinks[3]);
  const { text } = app.exportAll();
  const who = (name) => app.friends().find((friend) => friend.name === name);
  app.renameFriend(who('Anastasia Bo'), 'Ana');
  app.removeFriend(who('Bo'));
  await app.load(text);
  expect([app.members().map(({ name }) => name), open(app, boLinks[9])]).toEqual([
    ['You', 'Ana'],
    'stranger',
  ]);
  app.addFriend(app.senderOf(boLinks[9]));
  expect(app.friends()).toHaveLength(2);
});

test('the 31st friend is refused, and runs are kept for nine weeks and points for a year', async () => {
  const app = await friendOf();
  const sender = app.senderOf(anaLinks.at(-1));
  const as = (number) => ({ ...sender, ids: [String(number).padStart(8, '0')] });
  for (let number = 0; number < 30; number++) app.addFriend(as(number));
  expect(() => app.addFriend(as(30))).toThrow('30 friends');
  for (let weeks = 1; weeks < 60; weeks++)
    app.storeIfKnown({
      ...as(0),
      weeks: { [shiftDay(MONDAY, -7 * weeks)]: sender.weeks[MONDAY] },
    });
  const weeks = Object.values(app.friends()[0].weeks);
  expect([weeks.length, weeks.filter(({ maze: [[, , run]] }) => run).length]).toEqual([53, 9]);
  expect(tableOf(app, shiftDay(MONDAY, -7 * 52))[0][2]).toBe(42);
});

describe('a pasted chat', () => {
  const message = (code) => `[12:01] Ana: 8 of 9 stars\r\nhttps://a.test/#/replay/${code}.\r\nnice`;

  test('has every link stored, and counted by its sort', async () => {
    const app = await friendOf(anaLinks[0]);
    const codes = [
      anaLinks[4],
      anaLinks[2],
      boLinks[1],
      boLinks[5],
      anaLinks[7].replace('-A0', '-A1'),
    ];
    const { counts, strangers } = app.storeWholeChat(codes.map(message).join(' '));
    expect(counts).toEqual({ new: 1, known: 1, stranger: 2, damaged: 1, newer: 0, other: 0 });
    expect(strangers).toEqual([app.senderOf(boLinks[5])]);
    expect(tableOf(app)[0][2]).toBe(15);
  });

  test('counts a code once, however often it comes', async () => {
    const app = await friendOf(anaLinks[0]);
    const link = `https://a.test/#/replay/${anaLinks[1]}`;
    const { counts } = app.storeWholeChat(`[${link}](${link})\n`.repeat(300));
    expect(counts).toEqual({ new: 1, known: 0, stranger: 0, damaged: 0, newer: 0, other: 0 });
  });

  test('of 5 MB is read, and its newest results are stored first', async () => {
    const app = await friendOf(anaLinks[0], boLinks[0]);
    const words = 'Good race, 2-nil to you. I need practice 10-min a day, 100% sure.\n'.repeat(
      2650,
    );
    const chat = anaLinks.map((code, at) => message(code) + words + message(boLinks[at]) + words);
    expect(chat.join('').length).toBeGreaterThan(4_900_000);
    const storing = app.storeChat(app.rules, atOnce(app.linksIn(chat.join(''))));
    const pointsOfAna = () => app.standings(app.members().slice(1, 2), MONDAY)[0].total;
    while (pointsOfAna() === 3) expect(storing.next().done).toBe(false);
    expect(pointsOfAna()).toBe(42);
    expect(atOnce(storing).counts).toMatchObject({ new: 2, known: 26, damaged: 0 });
  });

  test("that begins with a game's address has its friend's results stored, and that address offered", async () => {
    const app = await friendOf(anaLinks[0]);
    const { others } = app.storeWholeChat(`https://a.test/#/flappy ${message(anaLinks[3])}`);
    expect(others).toEqual([{ address: '#/flappy', game: 'flappy', sender: '' }]);
    expect(tableOf(app)[0][2]).toBe(12);
  });
});
