// A person is one person, under their own name.
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { record, runOn } from '../../src/core/run';
import { dailySetup } from '../../src/data/courses';
import { shiftDay } from '../../src/data/day';
import { infoOf } from '../../src/games/catalog';
import { weekCodeOf } from '../../src/play/week-links';
import { movesFor, type Skill } from '../tools/dailies';
import { newDevice } from './device';
import { range } from './helpers';

// Share runs as it does in the app, up to the browser's share sheet.
vi.mock('../../src/ui/copy', () => ({}));
vi.mock('../../src/ui/dialog', () => ({}));
vi.mock('../../src/ui/name-field', () => ({}));

const MONDAY = '2027-01-04';
const dayAfter = (days) => shiftDay(MONDAY, days);
const at = (day) => vi.setSystemTime(`${day}T12:00`);

let app, ui;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  app = await newDevice().openTab();
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal(
    'CSSStyleSheet',
    class {
      replaceSync() {}
    },
  );
  ui = {
    ...(await import('../../src/ui/sharing')),
    ...(await import('../../src/ui/play/end/race-result')),
    words: (await import('../../src/games/maze/words')).mazeWords,
  };
});
beforeEach(() => {
  at(dayAfter(6));
  newDevice().use();
});
afterAll(() => vi.useRealTimers());

const person = (letters, name, nameStamp = 2) => ({
  ids: [...letters].map((letter) => letter.repeat(8)),
  name,
  nameStamp,
});

/** A result in the Maze of a day, which is counted from Monday. At par it gives 3 points. */
function result(days, skill: Skill = 'par', seconds = 60) {
  const day = dayAfter(days);
  const run = movesFor('maze', day, skill).reduce(
    (before, move) => record(infoOf(before), before, [move]),
    runOn(dailySetup('maze', day)!),
  );
  return { day, run, seconds };
}

const codeFrom = (sender, ...results) => weekCodeOf({ sender, ...results[0], results });
const linkFrom = (sender, ...results) => app.senderOf(codeFrom(sender, ...results));
const chatOf = (codes) => codes.map((code) => `https://a.test/#/replay/${code}`).join('\n');
const become = (player) => app.joinToPlayer({ ...player, weeks: {} });
const namesAndColours = () => app.members().map(({ name, colour }) => [name, colour]);
const totals = (monday = MONDAY) =>
  Object.fromEntries(
    app.standings(app.members(), monday).map(({ member, total }) => [member.name, total]),
  );

async function play(address, day, skill: Skill = 'par') {
  const visit = await app.visit(address);
  visit.loop.resume();
  vi.advanceTimersByTime(30_000);
  for (const move of movesFor('maze', day, skill)) visit.loop.input(0, move);
  visit.setOnScreen(false);
  return visit;
}

function playDaily(day) {
  at(day);
  return play(`#/maze?daily=${day}`, day);
}

/** The text that Share hands to a chat. */
async function shared(visit, { isOwn = true } = {}) {
  const share = vi.fn(async () => {});
  vi.stubGlobal('navigator', { userAgent: '', share });
  vi.stubGlobal('location', { origin: 'https://a.test', pathname: '/' });
  const { frame } = visit.loop;
  const reply = ui.raceResult({ cabinet: ui, visit, frame })?.reply;
  ui.share({ run: visit.run, last: frame, words: ui.words, medal: 0, isOwn, reply });
  vi.advanceTimersByTime(1000);
  return share.mock.calls[0][0].text;
}

describe("a player's storages", () => {
  test('are joined by This is me, with the results, and a later link joins them for friends', async () => {
    const fromSafari = linkFrom(person('s', 'Ana'), result(1));
    app.setOwnName('Ana');
    const { run } = await playDaily(MONDAY);
    const before = app.weekCodeFor(run);
    at(dayAfter(1));
    expect(app.storeIfKnown(fromSafari)).toBe('stranger');
    app.joinToPlayer(fromSafari);
    expect([app.friends(), app.streakOn(dayAfter(1), app.daysPlayed())]).toEqual([[], 2]);
    const after = app.weekCodeFor(run);

    newDevice().use();
    for (const sender of [app.senderOf(before), fromSafari]) app.addFriend(sender);
    expect(totals()).toEqual({ You: 0, Ana: 3, 'Ana (2)': 3 });
    app.storeIfKnown(app.senderOf(after));
    expect(totals()).toEqual({ You: 0, Ana: 6 });
  });

  test('can be joined by a friend, who then knows the links of both', () => {
    const [one, other] = [person('s', 'Ana'), person('a', 'Ana')];
    app.addFriend(linkFrom(one, result(0)));
    app.addFriend(linkFrom(other, result(1)));
    app.joinFriends(...app.friends());
    app.storeIfKnown(linkFrom(one, result(2)));
    app.storeIfKnown(linkFrom(other, result(3)));
    expect(totals()).toEqual({ You: 0, Ana: 12 });
  });

  test("bring each other's results by link, and never a worse one", () => {
    const ana = person('a', 'Ana');
    become(ana);
    const sorts = [result(0, 'less'), result(0, 'par', 70), result(0, 'par', 90)].map((one) =>
      app.storeIfKnown(linkFrom(ana, one)),
    );
    expect(sorts).toEqual(['new', 'new', 'known']);
    expect(app.dayRecord('maze', MONDAY).dayResult).toMatchObject({ points: 3, seconds: 70 });
  });

  test.each(['link', 'file'])('take back one that was added as a friend, by a %s', async (way) => {
    become(person('as', 'Ana'));
    const { text } = app.exportAll();
    newDevice().use();
    become(person('a', 'Ana'));
    app.addFriend(linkFrom(person('s', 'Ana'), result(1)));
    if (way === 'file') await app.load(text);
    else app.storeIfKnown(linkFrom(person('as', 'Ana'), result(0)));
    expect([app.friends(), app.dayRecord('maze', dayAfter(1)).dayResult.points]).toEqual([[], 3]);
  });

  test('stay one friend past eight ids, of which a link has the first and the latest seven', () => {
    const { run } = result(0);
    const letters = [...'mzyxwvutsrqa'];
    const codes = letters.map((letter) => {
      become(person(letter, 'Ana'));
      return app.weekCodeFor(run);
    });
    expect(app.me().ids).toHaveLength(12);
    expect(app.readWeekCode(codes.at(-1)).sender.ids).toEqual(person('mvutsrqa').ids);
    for (const code of codes) {
      newDevice().use();
      app.addFriend(app.senderOf(code));
      app.storeIfKnown(app.senderOf(codes.at(-1)));
      expect(app.storeIfKnown(linkFrom(person('a', 'Ana'), result(0)))).toBe('new');
      expect(totals()).toEqual({ You: 0, Ana: 3 });
    }
  });
});

test('any order of links, joins and files gives the same people and points', async () => {
  const [ana, bo] = [(ids) => person(ids, 'Ana'), (ids) => person(ids, 'Bo')];
  const codes = [
    // The player has three storages. A link joins two, and This is me the third.
    codeFrom(ana('s'), result(0), result(1, 'less')),
    codeFrom(ana('as'), result(1)),
    codeFrom(ana('t'), result(2)),
    // Bo has four. Two links make a chain of three, and the player joins the fourth.
    codeFrom(bo('b'), result(0, 'less')),
    codeFrom(bo('cb'), result(0, 'par', 50)),
    codeFrom(person('dc', 'Bobby', 3), result(3)),
    codeFrom(bo('e'), result(4)),
    codeFrom(person('k', 'Cy'), result(5)),
    codeFrom(person('k', 'Cy'), result(7)),
  ];
  const senders = codes.map(app.senderOf);
  const take = (sender) => app.storeIfKnown(sender) === 'stranger' && app.addFriend(sender);
  const fileWith = (...places) => {
    newDevice().use();
    become(ana('a'));
    for (const place of places) take(senders[place]);
    return app.exportAll().text;
  };
  const files = [fileWith(0, 3, 7), fileWith(1, 5, 6), fileWith(2, 4, 8)];
  const ways = (place) => [
    () => take(senders[place]),
    () => app.storeWholeChat(chatOf([codes[place], codes[8 - place]])).strangers.map(app.addFriend),
  ];
  const joins = [
    () => app.joinToPlayer(senders[2]),
    () => {
      const both = [senders[6], senders[3]];
      both.forEach(take);
      app.joinFriends(...both.map(app.friendWho));
    },
  ];
  const imports = files.map((text) => () => app.load(text));
  const orders = fc
    .tuple(
      fc.tuple(...range(9).map((place) => fc.constantFrom(...ways(place)))),
      fc.array(fc.constantFrom(...imports, ...joins, ...range(9).flatMap(ways)), { maxLength: 4 }),
      fc.subarray(imports),
    )
    .map((steps) => [...steps.flat(), ...joins])
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

  at(dayAfter(7));
  await fc.assert(
    fc.asyncProperty(orders, async (steps) => {
      newDevice().use();
      become(ana('a'));
      for (const step of steps) await step();
      const rows = app.standings(app.members(), MONDAY).map(({ member, total, seconds }) => {
        const { ids } = member.friend ?? app.me();
        return [member.name, ids.toSorted(), total, seconds];
      });
      expect(rows).toEqual([
        ['Bobby', bo('bcde').ids, 9, 170],
        ['You', ana('ast').ids, 9, 180],
        ['Cy', person('k').ids, 3, 60],
      ]);
      expect(totals(dayAfter(7))).toEqual({ Cy: 3, You: 0, Bobby: 0 });
    }),
    { numRuns: 60 },
  );
}, 30_000);

describe('namesakes', () => {
  test('leave the old friend her name and colour, though the new id sorts first', () => {
    app.addFriend(linkFrom(person('z', 'Ines'), result(0), result(1)));
    const before = namesAndColours();
    app.addFriend(linkFrom(person('a', 'Ines'), result(0)));
    expect(namesAndColours()).toEqual([...before, ['Ines (2)', 2]]);
    app.removeFriend(app.members()[2].friend);
    expect([namesAndColours(), totals()]).toEqual([before, { Ines: 6, You: 0 }]);
  });

  test('in a chat stay apart, each with all of their own results', () => {
    const sams = [...'abc'].map((id) => person(id, 'Sam'));
    const codes = [0, 1, 2, 0, 0, 1].map((who, day) => codeFrom(sams[who], result(day)));
    app.storeWholeChat(chatOf(codes)).strangers.forEach(app.addFriend);
    expect(Object.keys(totals()).sort()).toEqual(['Sam', 'Sam (2)', 'Sam (3)', 'You']);
    const points = sams.map((sam) => totals()[app.memberWho(sam).name]);
    expect(points).toEqual([9, 6, 3]);
  });

  test('in a race go by their names in the table, so that the right one is credited', async () => {
    app.addFriend(linkFrom(person('z', 'Christopher'), result(6, 'less')));
    app.addFriend(linkFrom(person('a', 'Christopher'), result(6)));
    const { ghosts } = await app.visit(`#/maze?daily=${dayAfter(6)}&friends=on`);
    expect([ghosts.length, app.bestGhost(ghosts).name]).toEqual([2, 'Christopher (2)']);
  });
});

describe('a removal', () => {
  beforeEach(() => {
    for (const name of ['Zed', 'Bo', 'Ana'])
      app.addFriend(linkFrom(person(name[0].toLowerCase(), name), result(0)));
    app.renameFriend(app.friends()[1], 'Bobby');
  });

  test('changes the colour of nobody else', () => {
    const before = namesAndColours();
    app.removeFriend(app.friends()[1]);
    expect(namesAndColours()).toEqual(before.filter(([name]) => name !== 'Bobby'));
  });

  test('is undone with the name, the place and the results, and a file from between does not repeat it', async () => {
    const state = () => [namesAndColours(), totals(), app.friends().map(({ weeks }) => weeks)];
    const [before, bo] = [state(), app.friends()[1]];
    app.removeFriend(bo);
    const { text } = app.exportAll();
    app.restoreFriend(bo);
    expect(state()).toEqual(before);
    await app.load(text);
    expect(state()).toEqual(before);
  });
});

describe('what is shared', () => {
  const BO = person('b', 'Bo');

  test('after beating a renamed friend has the name that he chose', async () => {
    app.setOwnName('Ana');
    const code = codeFrom(BO, result(6, 'less'));
    app.addFriend(app.senderOf(code));
    app.renameFriend(app.friends()[0], 'Slowcoach');
    const visit = await play(`#/race/${code}`, dayAfter(6));
    const text = await shared(visit);
    expect([visit.ghosts[0].name, text]).toEqual([
      'Slowcoach',
      expect.stringContaining('I beat Bo:'),
    ]);
  });

  test('is the same whatever the player keeps of others, in a race as well', async () => {
    const day = dayAfter(6);
    const results = [result(6, 'less'), result(6, 'par', 10), result(6, 'par', 30), result(6)];
    const aliases = fc.stringMatching(/^[A-Z][a-z]{2,9}$/);
    const others = fc.array(
      fc.record({
        name: fc.oneof(aliases, fc.constant('Bo')),
        alias: fc.option(aliases),
        days: fc.subarray(range(6), { minLength: 1 }),
        fate: fc.constantFrom('stays', 'removed', 'joined'),
      }),
      { maxLength: 3 },
    );
    const ways = fc.constantFrom('daily', 'link', 'friends', 'forward');

    async function textWith(people, alias, { way, theirs, skill }) {
      newDevice().use();
      become(person('a', 'Ana'));
      for (const [count, { name, alias, days, fate }] of people.entries()) {
        const other = linkFrom(person(String(count), name), ...days.map((one) => result(one)));
        app.addFriend(other);
        if (alias) app.renameFriend(app.friendWho(other), alias);
        if (fate === 'removed') app.removeFriend(app.friendWho(other));
        if (fate === 'joined') app.joinFriends(app.friends()[0], app.friendWho(other));
      }
      const code = codeFrom(BO, theirs);
      app.addFriend(app.senderOf(code));
      app.renameFriend(app.friendWho(BO), alias);
      const daily = `#/maze?daily=${day}`;
      const address = { link: `#/race/${code}`, friends: `${daily}&friends=on` }[way] ?? daily;
      return shared(await play(address, day, skill), { isOwn: way !== 'forward' });
    }

    const races = fc.record({
      way: ways,
      theirs: fc.constantFrom(...results),
      skill: fc.constantFrom('par', 'less'),
    });
    await fc.assert(
      fc.asyncProperty(others, aliases, races, async (people, alias, race) => {
        const text = await textWith(people, alias, race);
        expect(text).toBe(await textWith([], '', race));
        const link = app.linkIn(text.split('\n').at(-1));
        const sender = race.way === 'forward' ? person('', '') : person('a', 'Ana');
        expect([link.ids, link.sender]).toEqual([sender.ids, sender.name]);
        expect(/\bBo\b/.test(text)).toBe(['link', 'friends'].includes(race.way));
        if (race.way !== 'forward')
          expect(app.readWeekCode(link.code).results).toMatchObject([{ day, seconds: 30 }]);
      }),
      { numRuns: 40 },
    );
  }, 30_000);

  test("on Monday can be last week, with Sunday's result", async () => {
    app.setOwnName('Ana');
    await playDaily(dayAfter(5));
    const visit = await playDaily(dayAfter(6));
    at(dayAfter(7));
    const text = await shared(visit);
    newDevice().use();
    app.storeWholeChat(text).strangers.forEach(app.addFriend);
    expect(totals()).toEqual({ Ana: 6, You: 0 });
  });
});

test('a week is won by points and then by time, is shared in a tie, and is no win without a friend', () => {
  const [ana, bo, cy] = [person('a', 'Ana'), person('b', 'Bo'), person('c', 'Cy')];
  become(ana);
  at(dayAfter(35));
  app.addFriend(linkFrom(cy, result(0, 'less', 1)));
  app.addFriend(linkFrom(bo, result(0)));
  for (const [sender, one] of [
    [ana, result(7, 'par', 61)],
    [bo, result(7, 'par', 60)],
    [ana, result(14)],
    [bo, result(14)],
    [ana, result(21)],
  ])
    app.storeIfKnown(linkFrom(sender, one));
  const won = app.weeksWon(app.members(), app.weeksPlayed());
  expect(won.map(({ member, weeks }) => [member.name, weeks])).toEqual([
    ['Bo', 3],
    ['You', 1],
    ['Cy', 0],
  ]);
});

describe('a mistake', () => {
  test("of a friend, who has tapped This is me on the player's link, leaves the player who they are", () => {
    become(person('b', 'Bo'));
    app.addFriend(linkFrom(person('c', 'Cy', 3), result(0)));
    expect(app.storeIfKnown(linkFrom(person('cb', 'Cy', 3), result(1)))).toBe('new');
    expect([app.me(), totals()]).toEqual([person('b', 'Bo'), { You: 0, Cy: 6 }]);
  });

  test('in joining two friends is undone by removing their row and adding each again', () => {
    const [ana, bo] = [
      linkFrom(person('a', 'Ana'), result(0)),
      linkFrom(person('b', 'Bo'), result(1), result(2)),
    ];
    for (const one of [ana, bo]) app.addFriend(one);
    app.joinFriends(...app.friends());
    app.removeFriend(app.friends()[0]);
    app.addFriend(bo);
    expect(app.storeIfKnown(ana)).toBe('stranger');
    app.addFriend(ana);
    expect(totals()).toEqual({ You: 0, Ana: 3, Bo: 6 });
  });

  test("in pasting a chat that holds someone's data does not take that data", async () => {
    const { isExportAlone } = await import('../../src/data/backup/check');
    const { text } = app.exportAll();
    const chat = chatOf([
      codeFrom(person('a', 'Ana'), result(0)),
      codeFrom(person('b', 'Bo'), result(0)),
    ]);
    const pastes = [
      text,
      `Here:\n\`\`\`json\n${text}\`\`\``,
      text.slice(0, -9),
      `${chat}\n${text}`,
      chat,
    ];
    expect(pastes.map(isExportAlone)).toEqual([true, true, true, false, false]);
  });
});
