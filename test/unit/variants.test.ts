// Rooms and Gauntlet get all that a game has from the shell, and leave the classic games as they were.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newDevice } from './device';
import { crash, playUntil } from './driving';
import { fixture, storageOf, WAYS } from './releases';

let device, app;

beforeEach(async () => {
  app = await (device = newDevice()).openTab();
  vi.useFakeTimers({
    now: new Date(2027, 2, 10, 12),
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'performance'],
  });
  let seed = 0;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((seeds) => seeds.fill(++seed));
});
afterEach(() => void vi.useRealTimers());

const variantOf = ({ loop }) => loop.cursor.game.variant;

async function underWay(address, score = 1) {
  const visit = await app.visit(address);
  playUntil(app, visit, (frame) => frame.score >= score);
  visit.loop.pause();
  expect(visit.loop.phase).toBe('paused');
  return visit;
}

async function finished(address, score = 1) {
  const visit = await underWay(address, score);
  crash(visit);
  return visit;
}

/** The kinds of the events that the visit tells of from now on. */
function heardIn(visit) {
  const heard = [];
  app.eventsWithHighlights(visit).subscribe((all) => heard.push(...all.map(({ kind }) => kind)));
  return heard;
}

describe.each([
  {
    variant: 'Rooms',
    game: 'snake',
    name: 'rooms',
    classicList: 'size=medium&pace=normal',
    some: 30,
  },
  { variant: 'Gauntlet', game: 'bird', name: 'gauntlet', classicList: '', some: 3 },
])('$variant', ({ variant, game, name, classicList, some }) => {
  const [bare, other, classic] = ['', `?${name}=on`, `?${name}=off`].map((to) => `#/${game}${to}`);
  const otherList = [classicList, `${name}=on`].filter(Boolean).join('&');
  const bronze = () => app.latestInfo(game).medals({ [name]: 'on' })[0];

  test('is saved, and goes on after a reload where it was', async () => {
    const visit = await underWay(other, bronze());
    app = await device.openTab();
    const again = await app.visit(app.addressOfSave(app.waitingRuns(game)[0]));
    expect([variantOf(again), again.id, again.run]).toEqual([variant, visit.id, visit.run]);
    expect([again.loop.phase, again.loop.frame.view]).toEqual(['paused', visit.loop.frame.view]);
    playUntil(app, again, ({ score }) => score > visit.loop.frame.score);
    expect(again.loop.phase).toBe('playing');
  });

  test('waits beside a classic run, and the address of each save leads back to it', async () => {
    const visits = [await underWay(classic), await underWay(other)];
    expect(visits.map(variantOf)).toEqual([undefined, variant]);
    for (const { id, run } of visits) {
      const again = await app.visit(app.addressOfSave(app.savedRun(game, id).read()));
      expect([again.run, again.replaces]).toEqual([run, undefined]);
    }
  });

  test("has records and medals apart from the classic game's", async () => {
    const visit = await finished(other, bronze());
    const { score } = visit.loop.frame;
    expect([visit.ending.isNewBest, visit.verdict.medal]).toEqual([true, 1]);
    expect([app.achievementIn(game, variant).medal, app.achievementIn(game).medal]).toEqual([1, 0]);
    expect((await app.visit(classic)).best).toBeUndefined();

    const lower = await finished(classic);
    expect([lower.ending.isNewBest, lower.best.score < score]).toEqual([true, true]);
    expect((await app.visit(other)).best).toMatchObject({ score, run: visit.run });
    expect([...app.recordLists(game).keys()].sort()).toEqual([classicList, otherList]);
    expect(app.recentScores(game).map(({ options }) => options)).toEqual([otherList, classicList]);
  });

  test('has no medal for a classic one', async () => {
    await finished(classic, app.latestInfo(game).medals({ size: 'medium' })[0]);
    expect([app.achievementIn(game, variant).medal, app.achievementIn(game).medal]).toEqual([0, 1]);
  });

  test('tells of a new best as it is passed', async () => {
    const { best } = await finished(other);
    const visit = await app.visit(other);
    const heard = heardIn(visit);
    playUntil(app, visit, () => heard.includes('best'));
    const { score, gained, phase } = visit.loop.frame;
    expect([phase, score > best.score, score - gained > best.score]).toEqual([
      'playing',
      true,
      false,
    ]);
  });

  test('has a link that plays to the same end on another device', async () => {
    const { run, loop } = await finished(other, some);
    const code = app.codeOf(run, 'Ana');
    expect(code).toContain(`-${name}-on-`);
    const friend = await newDevice().openTab();
    const link = friend.linkIn(`#/replay/${code}`);
    const cursor = await friend.playThrough(friend.engines[game], link.run);
    expect([link.run, link.sender, cursor.game.variant]).toEqual([run, 'Ana', variant]);
    expect(cursor.state).toEqual(loop.cursor.state);
  });

  test('has a challenge on the same course, whose best is not that of the classic seed', async () => {
    const { run, loop } = await finished(other, some);
    const target = loop.frame.score;
    app = await newDevice().openTab();
    const visit = await finished(app.addressOf(game, { ...run, target }), some);
    expect([visit.run, app.targetOf(visit), visit.best]).toEqual([
      run,
      { score: target },
      { score: target },
    ]);
    const plain = await app.visit(`${bare}?seed=${run.seed}`);
    expect([variantOf(plain), plain.best, app.recordLists(game).size]).toEqual([
      undefined,
      undefined,
      0,
    ]);
  });

  test('is raced against a ghost that keeps step, and is saved with it', async () => {
    const { run, loop } = await finished(other, some);
    app = await newDevice().openTab();
    const race = await underWay(app.raceAgainst(run, 'Ana'), some);
    const [ghost] = race.ghosts;
    expect([variantOf(race), ghost.name, app.targetOf(race)]).toEqual([
      variant,
      'Ana',
      loop.frame.result,
    ]);
    // The bot makes the same moves again.
    expect(ghost.beside(race.loop.frame).view).toEqual(race.loop.frame.view);

    const again = await app.visit(app.addressOfSave(app.waitingRuns(game)[0]));
    expect([again.run, again.ghosts.map((one) => one.run)]).toEqual([race.run, [run]]);
    playUntil(app, again, ({ score }) => score > loop.frame.score);
    expect(app.isAhead(again)).toBe(true);
  });

  test('races its own best, and not the classic one', async () => {
    const [own, plain] = [await finished(other), await finished(classic)];
    for (const [address, { run }] of [
      [other, own],
      [classic, plain],
    ])
      expect((await app.visit(`${address}&ghost=on`)).ghosts.map((one) => one.run)).toEqual([run]);
  });

  test('is practised from within a run, which counts for nothing', async () => {
    const visit = await underWay(other, some);
    const { view, step, score } = visit.loop.frame;
    crash(visit);
    app = await newDevice().openTab();
    const practice = await app.visit(app.practiceAfter(visit.run, step));
    expect([practice.loop.frame.view, practice.run.help]).toEqual([view, 'practice']);
    playUntil(app, practice, (frame) => frame.score > score);
    crash(practice);
    expect(Object.keys(app.entries())).toEqual([`ended/${game}`]);
    practice.playAgain();
    expect(practice.loop.cursor.game.view(practice.loop.cursor.state)).toEqual(view);
  });

  test('is played well by the computer in Watch, and nothing of that is kept', async () => {
    const { run } = await app.visit(other);
    const visit = await app.visit(app.addressOf(game, { options: run.options, autopilot: true }));
    visit.loop.start();
    while (visit.loop.isTicking && visit.loop.frame.score < bronze()) vi.advanceTimersToNextTimer();
    visit.loop.pause();
    expect([variantOf(visit), visit.run.help, visit.loop.phase]).toEqual([
      variant,
      'computer',
      'paused',
    ]);
    expect(visit.loop.frame.score).toBeGreaterThanOrEqual(bronze());
    expect(app.entries()).toEqual({});
  });

  test('goes whole through a file, beside the classic game', async () => {
    await finished(classic);
    await finished(other, bronze());
    await underWay(classic);
    const { run } = await underWay(other, some);
    const [{ text }, entries] = [app.exportAll(), app.entries()];
    app = await newDevice().openTab();
    expect(await app.load(text)).toMatch(/^Added/);
    expect([app.entries(), app.achievementIn(game, variant).medal]).toEqual([entries, 1]);
    expect((await app.visit(bare)).run).toEqual(run);
    expect(await app.load(text)).toBe('Nothing new in this file.');
  });

  test('is checked by its own rules in a file, so a classic record cannot pass for one', async () => {
    await finished(classic, 5 * some);
    const forged = app.exportAll().text.replace(new RegExp(`("${name}": ?)"off"`, 'g'), '$1"on"');
    app = await newDevice().openTab();
    await expect(app.load(forged)).rejects.toThrow('go on after the game has ended');
    expect(app.entries()).toEqual({});
  });

  describe('and a bare address', () => {
    test('which leads to the classic game until a move is made in it', async () => {
      await app.visit(other);
      expect(variantOf(await app.visit(bare))).toBeUndefined();
    });

    test('which leads to the variant last played', async () => {
      await finished(other);
      expect(variantOf(await app.visit(bare))).toBe(variant);
      await finished(classic);
      expect(variantOf(await app.visit(bare))).toBeUndefined();
    });

    test('which passes over a saved run of the variant that was left', async () => {
      const saved = await underWay(classic);
      await finished(other);
      const visit = await app.visit(bare);
      expect([variantOf(visit), visit.run.steps, visit.replaces]).toEqual([variant, 0, undefined]);
      const { run } = await underWay(bare);
      expect((await app.visit(bare)).run).toEqual(run);

      const resumed = await underWay(classic, saved.loop.frame.score + 1);
      expect([resumed.id, (await app.visit(bare)).run]).toEqual([saved.id, resumed.run]);
    });

    test("which a daily and a friend's seed leave as it is, and which they do not follow", async () => {
      await finished(other);
      const visits = [await finished(`${bare}?daily=2027-03-10`), await finished(`${bare}?seed=5`)];
      expect([...visits, await app.visit(bare)].map(variantOf)).toEqual([
        undefined,
        undefined,
        variant,
      ]);
    });
  });
});

test('Rooms ignores the size, and keeps its records in one list', async () => {
  const { run } = await finished('#/snake?rooms=on&size=large');
  expect((await app.visit('#/snake?rooms=on&size=small')).best.run).toEqual(run);
});

test('a pace that is chosen in Rooms stays in Rooms, and leaves the size chosen for the classic game', async () => {
  const info = app.latestInfo('snake');
  app.chooseOptions(info, { size: 'large', pace: 'normal', rooms: 'off' });
  const visit = await app.visit('#/snake?rooms=on');
  expect(Object.keys(visit.session.choices)).toEqual(['pace']);
  const options = { ...visit.run.options, pace: 'fast' };
  app.chooseOptions(info, options);
  visit.changeTo(app.withOptions(visit.session, options));
  expect([variantOf(visit), app.openSession(visit.session.address).start.options]).toEqual([
    'Rooms',
    options,
  ]);
  expect(app.lastOptions(info)).toMatchObject({ size: 'large', pace: 'fast', rooms: 'on' });
});

test('a run of Rooms that is left as it waits in a new room waits there after a reload', async () => {
  const visit = await app.visit('#/snake?rooms=on');
  playUntil(app, visit, ({ view }) => view.isWaiting);
  const again = await (await device.openTab()).visit('#/snake');
  again.loop.resume();
  vi.advanceTimersByTime(10_000);
  expect([again.run, again.loop.frame.view.number]).toEqual([visit.run, 2]);
});

describe('the classic games', () => {
  test.each([
    ['snake', { seed: 7 }, '#/snake?seed=7&size=medium&pace=normal'],
    ['snake', {}, '#/snake?size=medium&pace=normal'],
    ['bird', { seed: 7, target: 3 }, '#/bird?seed=7&beat=3'],
    ['bird', { autopilot: true }, '#/bird?autopilot=on'],
    ['bird', {}, '#/bird?gauntlet=off'],
  ])('name their variant only where the address would be bare: %s, %j', (game, asked, address) => {
    const options = app.lastOptions(app.latestInfo(game));
    expect(app.addressOf(game, { ...asked, options })).toBe(address);
  });

  test.each(Object.keys(WAYS))(
    'find old records under the names that they had, as %s',
    async (way) => {
      app = await WAYS[way]('3-full');
      const { entries } = fixture('export-3-full');
      for (const game of ['snake', 'bird']) {
        const old = Object.entries(entries).filter(([key]) => key.startsWith(`best/${game}/`));
        expect(old).not.toEqual([]);
        for (const [key, { run, score }] of old) {
          const { best } = await app.visit(
            app.addressOf(game, {
              options: { ...run.options, ...(game === 'bird' && { gauntlet: 'off' }) },
            }),
          );
          expect(app.recordLists(game).get(key.split('/')[2]), key).toContain(best);
          expect(best.score, key).toBeGreaterThanOrEqual(score);
        }
      }
    },
  );

  test('add to their old histories under the same names', async () => {
    app = await newDevice(storageOf('4')).startUp();
    for (const game of ['snake', 'bird']) {
      await finished(`#/${game}`);
      const [old, added] = app.recentScores(game);
      expect(added.options).toBe(old.options);
    }
  });

  test('find their old dailies and seeds after the variant has been played', async () => {
    app = await newDevice(storageOf('4')).startUp();
    await finished('#/snake?rooms=on');
    await finished('#/bird?gauntlet=on&seed=5', 3);
    const daily = await app.visit(app.resultAddress('snake', '2027-03-09'));
    expect([variantOf(daily), daily.loop.phase, daily.run.steps]).toEqual([undefined, 'over', 10]);
    expect((await app.visit('#/bird?seed=5')).best).toEqual({ score: 2 });
  });

  test("keep the day's seed to themselves", async () => {
    const visit = await finished('#/snake?rooms=on&seed=20270310');
    expect([visit.course.day, app.daysPlayed().size]).toEqual([undefined, 0]);
  });
});

describe("Duel's best", () => {
  const EASY = '#/duel?rival=easy';
  const lengthsOf = (address, ...lengths) => {
    const { start } = app.openSession(address);
    for (const length of lengths) app.addToHistory(start, length, `n${app.gamesPlayed('duel')}`);
  };

  test('is the longest of the latest games with the same options, on a board of any shape', async () => {
    expect((await app.visit(EASY)).best).toBeUndefined();
    lengthsOf(EASY, 5, 9, 4);
    lengthsOf('#/duel?rival=normal', 20);
    lengthsOf(`${EASY}&size=small`, 30);
    expect((await app.visit(EASY)).best).toEqual({ score: 9 });
    lengthsOf(`${EASY}&shape=wide`, 11);
    expect((await app.visit(`${EASY}&shape=tall`)).best).toEqual({ score: 11 });
  });

  test('is set by a game that is played, and is told once as the next passes it', async () => {
    const first = await app.visit(EASY);
    const heardFirst = heardIn(first);
    playUntil(app, first, ({ score }) => score > 2);
    crash(first);
    const { score } = first.loop.frame;
    expect([first.best, heardFirst.includes('best')]).toEqual([{ score }, false]);

    const visit = await app.visit(EASY);
    const heard = heardIn(visit);
    playUntil(app, visit, (frame) => frame.score === score);
    expect([app.isAhead(visit), heard.includes('best')]).toEqual([false, false]);
    playUntil(app, visit, (frame) => frame.score > score + 3);
    expect([app.isAhead(visit), heard.filter((kind) => kind === 'best')]).toEqual([true, ['best']]);
  });

  test.each([
    [[], false],
    [[3], true],
    [[3, 29], false],
  ])('is new at an end that has passed the lengths %j: %s', async (lengths, isNew) => {
    lengthsOf(EASY, ...lengths);
    const visit = await app.visit(EASY);
    playUntil(app, visit, ({ score }) => score === 4);
    crash(visit);
    expect([visit.ending.isNewBest, app.isAhead(visit)]).toEqual([isNew, isNew]);
  });

  test('is nothing to two friends, and is not passed by the computer', async () => {
    lengthsOf('#/duel?rival=friend', 3);
    expect((await app.visit('#/duel?rival=friend')).best).toBeUndefined();
    lengthsOf(EASY, 2);
    const watched = await app.visit(`${EASY}&autopilot=on`);
    watched.loop.start();
    while (watched.loop.isTicking && watched.loop.frame.score < 3) vi.advanceTimersToNextTimer();
    expect([watched.loop.frame.score, app.isAhead(watched)]).toEqual([3, false]);
  });
});
