import released from '../fixtures/storage-1-full.json' with { type: 'json' };

const DAYS = 3653;
const DAY_MS = 86_400_000;
const range = (length: number) => Array.from({ length }, (_, index) => index);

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
    for (const game of ['feathers', 'snake', 'feast', 'flappy']) {
      const month = (data[`days/${game}/${day.slice(0, 7)}`] ??= {});
      const [best, first] =
        game === 'feathers'
          ? [
              [9 + (back % 5), 13],
              [9, 13],
            ]
          : [100 + ((back * 70) % 900), 100];
      month[day.slice(8, 10)] = [best, true, idOf(back), first];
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
