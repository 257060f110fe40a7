import { mondayOf, shiftDay } from '../../src/data/day';
import released from '../fixtures/storage-1-full.json' with { type: 'json' };

const DAYS = 3653;
const DAY_MS = 86_400_000;
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The entries of a player and 30 friends, who have all played both puzzles each day for a year. */
export function yearOfFriends(lastDay: string) {
  const weeks = Object.fromEntries(
    range(53).map((back) => [
      shiftDay(mondayOf(lastDay), -7 * back),
      // A token of 14 characters is the average of a week at par.
      range(14).map((place) => (back < 9 ? [2, 10 + place, 13, '10abcdefghijkl'] : place % 4)),
    ]),
  );
  const entries = range(31).map((number) => {
    const id = String(number).padStart(8, '0');
    const person = { ids: [id], name: `Player ${number}`, nameCount: 1, weeks };
    const friend = { ...person, alias: '', isRemoved: false, decided: Date.parse(lastDay) };
    const [key, data] = number === 0 ? ['me', person] : [`friend/${id}`, friend];
    return [`ascii-arcade/${key}`, JSON.stringify({ format: 1, data })];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}

/**
 * The storage of someone who, up to `lastDay`, has played every daily game and three Duels each day
 * for ten years, with every list full, on top of a release's records and saved runs.
 */
export function tenYears(lastDay: string) {
  const data: Record<string, object> = {};
  const timeOf = (back: number) => Date.parse(lastDay) - back * DAY_MS;
  const idOf = (back: number) => `${timeOf(back).toString(36)}abcdef`;
  const byId = (count: number, value: (back: number) => unknown) =>
    Object.fromEntries(range(count).map((back) => [idOf(back), value(back)]));

  for (const back of range(DAYS)) {
    const day = new Date(timeOf(back)).toISOString();
    for (const game of ['feathers', 'maze', 'snake', 'feast', 'flappy']) {
      const month = (data[`days/${game}/${day.slice(0, 7)}`] ??= {});
      const [best, first] =
        game === 'feathers' || game === 'maze'
          ? [
              [9 + (back % 5), 13],
              [9, 13],
            ]
          : [100 + ((back * 70) % 900), 100];
      // Six days in seven, Feathers has a course of the week's kinds, which is that day's second.
      const isNewKind =
        game === 'feathers' && day >= '2026-12-28' && new Date(day).getUTCDay() !== 6;
      month[day.slice(8, 10) + (isNewKind ? '&1' : '')] = [best, true, idOf(back), first];
    }
  }
  for (const level of ['easy', 'normal', 'hard'])
    data[`tally/duel/${level}`] = {
      games: byId(DAYS, (back) => back % 3),
      earlier: [],
      floor: [0, 0, 0],
    };
  for (const game of ['snake', 'maze', 'feast', 'duel', 'bird', 'feathers', 'flappy']) {
    const score = (back: number) => ({
      score: 400 - back * 5 + ((back * 37) % 90),
      options: '',
      date: timeOf(back),
      device: idOf(0),
    });
    data[`history/${game}`] = { played: { [idOf(0)]: 20_000 }, recent: byId(60, score), twice: [] };
    data[`ended/${game}`] = byId(500, (back) => timeOf(back) / 1000);
  }

  data['courses/feathers'] = Object.fromEntries(
    range(1000).map((back) => [20_000_000 + back, [idOf(back), false]]),
  );

  const texts = Object.entries(data).map(([key, data]) => [
    `ascii-arcade/${key}`,
    JSON.stringify({ format: key.startsWith('tally') ? 2 : 1, data }),
  ]);
  const kept = Object.entries(released).filter(([key]) => !key.includes('/daily/'));
  return Object.fromEntries([...kept, ...texts]) as Record<string, string>;
}
