// All that a release has stored or exported opens whole, and shows no less than it did.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { resultOf } from '../../src/core/game';
import { record } from '../../src/core/run';
import { lastState, RULEBOOK } from './helpers';
import { fixture, TODAY, WAYS } from './releases';

const NAMES = ['1', '1-full', '2', '2-history', '2-puzzles', '2-full', '3', '3-week', '3-full'];
const SCREENS = { ...fixture('screens-3-earlier'), 'storage-3-full': fixture('screens-3-full') };
const ADDRESSES = {
  '2-full': fixture('screens-2-full'),
  '3-full': fixture('screens-3-full').saves,
};

/** A sketch is in no file. From storage it becomes further flaps of the run with this key. */
const SKETCHES = {
  'storage 3-week': { 'run/feathers/daily-20270103&course=storm': [1] },
  'storage 3-full': { 'run/feathers/daily-20270113&course=wind': [0, 1, 0] },
};

beforeAll(() => void vi.setSystemTime(`${TODAY}T12:00`));
afterAll(() => void vi.useRealTimers());

const gameOf = (run) => RULEBOOK.find(({ id }) => id === run.game);
const resultByPlaying = (run) => resultOf(gameOf(run), lastState(gameOf(run), run));

describe.each(NAMES)('the fixtures %s', (name) => {
  const { entries } = fixture(`export-${name}`);
  const under = (prefix) => Object.entries(entries).filter(([key]) => key.startsWith(prefix));
  const screens = SCREENS[`storage-${name}`];

  test('hold the same as storage and as a file, and the file adds nothing to either', async () => {
    const held = [];
    for (const open of Object.values(WAYS)) {
      const app = await open(name);
      held.push(app.entries());
      expect(await app.load(JSON.stringify(fixture(`export-${name}`)))).toMatch(/^Nothing new/);
      expect([app.entries(), app.needsMigration(), app.currentNotices()]).toEqual([
        held[0],
        false,
        [],
      ]);
    }
  });

  describe.each(Object.keys(WAYS))('as %s', (way) => {
    let app;
    beforeAll(async () => void (app = await WAYS[way](name)));

    /** A saved run and its score, once its sketch has been flown. */
    function withSketch(key, saved) {
      const flaps = SKETCHES[`${way} ${name}`]?.[key];
      if (!flaps) return saved;
      const run = flaps.reduce((from, flap) => record(gameOf(from), from, [flap]), saved.run);
      return { ...saved, run, score: resultByPlaying(run).score };
    }

    test('keep their records, tallies, levels, options and settings', () => {
      const now = app.entries();
      for (const [key, data] of [
        ...under('best/'),
        ...under('options/'),
        ...under('settings'),
        ...under('ended/'),
      ])
        expect(now[key], key).toMatchObject(data);
      for (const [key, data] of under('tally/'))
        expect(now[key], key).toEqual(Array.isArray(data) ? data : app.totalOf(data));
      for (const [key, { recent }] of under('history/'))
        expect(
          app.recentScores(key.split('/')[1]).map(({ score }) => score),
          key,
        ).toEqual(
          Object.values(recent)
            .sort((a, b) => a.date - b.date)
            .map(({ score }) => score),
        );
      for (const [key, { text, best, bests = best ? [best] : [] }] of under('levels/')) {
        expect(now[key].text).toBe(text);
        for (const { score, run } of bests)
          expect(app.bestOnLevel(text), key).toMatchObject({ score, run: { ...run, level: text } });
      }
      for (const [key, { run, score, par }] of under('day-best/')) {
        const kept = app.bestRunOfDay(run.game, app.courseOf(run).day);
        expect([resultByPlaying(kept), kept.help], key).toEqual([{ score, par }, run.help]);
      }
    });

    if (under('run/').length > 0)
      test('lead back to each saved run, with its ghosts', async () => {
        app.flySketches();
        for (const [key, saved] of under('run/')) {
          const { run, score, tally, ghosts, origin } = withSketch(key, saved);
          const save = app
            .waitingRuns(run.game)
            .find((one) => one.run.seed === run.seed && one.run.moves === run.moves);
          const address = run.game === 'maze' ? app.wayBack(save).address : app.addressOfSave(save);
          const visit = await app.visit(address);
          expect([visit.id, visit.tally], key).toEqual([save.id, tally ?? [0, 0, 0]]);
          expect(visit.ghosts, key).toHaveLength(
            ghosts?.length ?? Number(key.endsWith('/race') && !!origin),
          );
          if (run.steps === 0) continue;
          expect(visit.run, key).toMatchObject(run);
          expect(visit.loop.frame, key).toMatchObject({ phase: 'paused', score });
        }
      });

    if (ADDRESSES[name])
      test('go on with each saved run at the address that it had', async () => {
        for (const shown of ADDRESSES[name]) {
          const { key, address, ghosts = Number(key.endsWith('/race')) } = shown;
          const saved = key.replace('ascii-arcade/', '');
          const flown = SKETCHES[`${way} ${name}`]?.[saved] && withSketch(saved, entries[saved]);
          const { steps, score } = flown ? { steps: flown.run.steps, score: flown.score } : shown;
          const visit = await app.visit(address);
          expect([visit.run.steps, visit.ghosts.length], key).toEqual([steps, ghosts]);
          if (steps > 0) expect(visit.loop.frame, key).toMatchObject({ phase: 'paused', score });
          else expect(visit.tally, key).toEqual([1, 0, 0]);
        }
      });

    if (screens)
      test('show the same streaks, counts and bests, and no lower medal', () => {
        const played = app.daysPlayed();
        expect([app.streakOn(TODAY, played), app.longestStreak(played)]).toEqual([
          screens.streak,
          screens.longestStreak,
        ]);
        for (const [game, medal] of Object.entries(screens.gameMedals)) {
          expect(app.achievementIn(game).medal, game).toBeGreaterThanOrEqual(medal);
          expect(app.gamesPlayed(game), game).toBe(screens.gamesPlayed[game]);
        }
        for (const [game, levels] of Object.entries(screens.levelMedals))
          for (const [level, { score, medal }] of Object.entries(levels)) {
            const now = app.levelBests(game).get(Number(level));
            expect(now.best.score, game + level).toBe(score);
            expect(now.medal, game + level).toBeGreaterThanOrEqual(medal);
          }
      });

    if (screens)
      test("show each day's best and first try in the calendar, and no lower medal", () => {
        const plain = ({ score = 0, par } = {}) => ({ score, par });
        for (const { game, day, best, first, medal, onTheDay } of screens.days) {
          const record = app.dayRecord(game, day);
          expect([plain(record.best), record.onTheDay], game + day).toEqual([best, onTheDay]);
          if (first) expect(plain(record.firstTry), game + day).toEqual(first);
          expect(app.dailyMedal(game, day), game + day).toBeGreaterThanOrEqual(medal);
        }
      });

    if (screens?.weeks)
      test("show each week's points and order", () => {
        const tables = app
          .weeksPlayed()
          .map((monday) => [
            monday,
            app.standings(app.members(), monday).map(({ member, total }) => [member.name, total]),
          ]);
        expect(Object.fromEntries(tables)).toEqual(screens.weeks);
      });
  });
});
