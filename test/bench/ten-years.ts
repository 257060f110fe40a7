// Large storages in the present format. Their results take the room of real ones, but each day of a
// weekday has the same run, which is not to be replayed.
import type { DayResult } from '../../src/core/day-result';
import type { Setup } from '../../src/core/run';
import { FIRST_WEEK, weekdayOf } from '../../src/core/week';
import { recordUpdate, RUN_CHARACTERS_KEPT } from '../../src/data/course-records';
import { courseKey, dailySetup } from '../../src/data/courses';
import { daysOfWeek, mondayOf, seedOf, shiftDay } from '../../src/data/day';
import { weekOf, withoutRuns } from '../../src/data/friends/weeks';
import { runText } from '../../src/data/kept-runs';
import { FORMAT } from '../../src/data/store';
import { DAILY_GAMES, DAILY_PUZZLES } from '../../src/games/catalog';
import firstRelease from '../fixtures/storage-1-full.json' with { type: 'json' };
import thirdRelease from '../fixtures/storage-3-full.json' with { type: 'json' };

const DAYS = 3653;
const DAY_MS = 86_400_000;
const range = (length: number) => Array.from({ length }, (_, index) => index);

type Entries = Record<string, object>;

const textsOf = (entries: Entries): Record<string, string> => ({
  'ascii-arcade/format': String(FORMAT),
  ...Object.fromEntries(
    Object.entries(entries).map(([key, data]) => [
      `ascii-arcade/${key}`,
      JSON.stringify({ format: 1, data }),
    ]),
  ),
});

const dataIn = (storage: Record<string, string>, start: string) =>
  Object.entries(storage)
    .filter(([key]) => key.startsWith(`ascii-arcade/${start}`))
    .map(([key, text]) => ({ key: key.replace('ascii-arcade/', ''), data: JSON.parse(text).data }));

const DAY_BESTS = dataIn(thirdRelease, 'day-best/').map(({ data }) => data);

/** For each game and weekday, a result that was played on that kind of course, and the course's key less its seed. */
const SAMPLES = Object.fromEntries(
  DAILY_GAMES.map((game) => [
    game,
    daysOfWeek(FIRST_WEEK).map((day) => {
      const kindOf = (setup: Setup) => setup.game + courseKey({ ...setup, seed: 0 });
      const setup = dailySetup(game, day)!;
      const { run, score, par } = DAY_BESTS.find(({ run }) => kindOf(run) === kindOf(setup));
      const result = { score, par, run: runText(run), points: score === par ? 3 : 2 };
      return { result, suffix: courseKey(setup).replace(/^\d+/, '') };
    }),
  ]),
);

const sampleOf = (game: string, day: string) => SAMPLES[game]![weekdayOf(day)]!;

const resultOn = (game: string, day: string): DayResult => ({
  ...sampleOf(game, day).result,
  seconds: 60 + (seedOf(day) % 240),
});

/** The player's results of so many days, with as many runs as are kept. */
function ownResults(games: readonly string[], lastDay: string, days: number): Entries {
  const shelves: Entries = {};
  for (const game of games) {
    const isPuzzle = DAILY_PUZZLES.includes(game);
    let characters = 0;
    for (const day of range(days).map((back) => shiftDay(lastDay, -back))) {
      const { run, points, seconds, ...result } = resultOn(game, day);
      characters += run!.length;
      const best = { ...result, run: characters <= RUN_CHARACTERS_KEPT ? run : undefined };
      const ofPuzzle = { dayResult: { ...best, points, seconds }, spentMs: seconds! * 1000 };
      const { path, data } = recordUpdate(
        { game, day, isPuzzle, key: seedOf(day) + sampleOf(game, day).suffix, results: 'day' },
        { best, onTheDay: true, ...(isPuzzle && ofPuzzle) },
      );
      Object.assign((shelves[`results/${path.join('/')}`] ??= {}), data);
    }
  }
  return shelves;
}

/** The entries of a player and 30 friends, who have all played both puzzles each day for a year. */
export function yearOfFriends(lastDay: string) {
  const weeks = Object.fromEntries(
    range(53).map((back) => {
      const monday = shiftDay(mondayOf(lastDay), -7 * back);
      const week = weekOf(monday, resultOn);
      return [monday, back < 9 ? week : withoutRuns(week)];
    }),
  );
  const [player, ...friends] = range(31).map((number) => ({
    ids: [String(number).padStart(8, '0')],
    name: `Player ${number}`,
    nameStamp: 1,
  }));
  const decision = { alias: '', isRemoved: false, decided: Date.parse(lastDay) };
  return textsOf({
    ...ownResults(DAILY_PUZZLES, lastDay, 53 * 7),
    player: player!,
    ...Object.fromEntries(
      friends.map((friend) => [`friends/${friend.ids[0]}`, { ...friend, ...decision, weeks }]),
    ),
  });
}

/**
 * The storage of someone who, up to `lastDay`, has played every daily game and three Duels each day
 * for ten years, with every list full, on top of a release's records.
 */
export function tenYears(lastDay: string) {
  const entries = ownResults(DAILY_GAMES, lastDay, DAYS);
  const timeOf = (back: number) => Date.parse(lastDay) - back * DAY_MS;
  const idOf = (back: number) => `${timeOf(back).toString(36)}abcdef`;
  const byId = (count: number, value: (back: number) => unknown) =>
    Object.fromEntries(range(count).map((back) => [idOf(back), value(back)]));

  for (const { key, data } of dataIn(firstRelease, 'best/')) entries[key] = data;
  for (const level of ['easy', 'normal', 'hard'])
    entries[`tally/duel/${level}`] = {
      games: byId(DAYS, (back) => back % 3),
      earlier: [],
      floor: [0, 0, 0],
    };
  for (const game of ['snake', 'maze', 'feast', 'duel', 'bird', 'feathers', 'flappy']) {
    const scoreOf = (back: number) => ({
      score: 400 - back * 5 + ((back * 37) % 90),
      options: '',
      stamp: timeOf(back),
    });
    entries[`scores/${game}`] = { played: 20_000, recent: byId(60, scoreOf) };
    entries[`ended/${game}`] = byId(500, (back) => timeOf(back) / 1000);

    const { run, score } = dataIn(thirdRelease, `run/${game}/own`)[0]!.data;
    for (const back of range(30)) {
      const id = `${timeOf(back).toString(36)}saved0`;
      entries[`saved/${game}/${id}`] = { id, run, score, stamp: timeOf(back) };
    }
  }
  return textsOf(entries);
}
