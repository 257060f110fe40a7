// All that a release has stored or exported opens whole, and shows no less than it did.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { resultOf } from '../../src/core/game';
import { lastState, RULEBOOK } from './helpers';
import { fixture, TODAY, WAYS } from './releases';

const NAMES = ['1', '1-full', '2', '2-history', '2-puzzles', '2-full', '3', '3-week', '3-full'];
const SCREENS = { ...fixture('screens-3-earlier'), 'storage-3-full': fixture('screens-3-full') };
const ADDRESSES = {
  '2-full': fixture('screens-2-full'),
  '3-full': fixture('screens-3-full').saves,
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
        for (const [key, { run, score, tally, ghosts, origin }] of under('run/')) {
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
        for (const {
          key,
          address,
          steps,
          score,
          ghosts = Number(key.endsWith('/race')),
        } of ADDRESSES[name]) {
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
