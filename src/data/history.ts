// How often each game has been played to its end without help, and its latest scores.
import * as v from 'valibot';
import type { Run } from '../core/run';
import { ageOf } from './age';
import { entry, type Collection } from './collection';
import { listNameOf } from './records';
import { newRunId } from './run-ids';
import { Count, isGamePath, RunId } from './schemas';

const KEPT = 60;

const Score = v.object({ score: Count, options: v.string(), date: Count, device: RunId });
export type Score = v.InferOutput<typeof Score>;

const History = v.object({
  /** A count for each device. Each raises only its own, so the counts add up and never double. */
  played: v.record(RunId, Count),
  /** The latest scores, by the ids of their runs. */
  recent: v.record(RunId, Score),
  /** Runs that went along in a file, and were finished and counted on two devices. */
  twice: v.array(RunId),
});
type History = v.InferOutput<typeof History>;

const EMPTY: History = { played: {}, recent: {}, twice: [] };

const oldestFirst = (a: Score, b: Score): number => ageOf(b.date) - ageOf(a.date);

function merge(ours: History, theirs: History): History {
  const played = { ...ours.played };
  for (const [device, count] of Object.entries(theirs.played))
    played[device] = Math.max(count, played[device] ?? 0);
  const clashes = Object.entries(theirs.recent)
    .filter(([id, { device }]) => (ours.recent[id]?.device ?? device) !== device)
    .map(([id]) => id);
  const recent = Object.entries({ ...theirs.recent, ...ours.recent })
    .sort(([a, first], [b, second]) => oldestFirst(first, second) || (a < b ? -1 : 1))
    .slice(-KEPT);
  const twice = [...new Set([...ours.twice, ...theirs.twice, ...clashes])];
  return { played, recent: Object.fromEntries(recent), twice };
}

export const histories: Collection<History> = {
  prefix: 'history',
  schema: (path) => (isGamePath(path, 0) ? History : undefined),
  merge,
};

export const gamesIn = ({ played, twice }: History = EMPTY): number =>
  Object.values(played).reduce((sum, count) => sum + count, -twice.length);

/** A game's latest scores, oldest first. */
export const recentScores = (game: string): Score[] =>
  Object.values(entry(histories, game).read()?.recent ?? {}).sort(oldestFirst);

/** A random name for this device's counts. */
const deviceName = entry({ prefix: 'device', schema: () => RunId, merge: (ours) => ours });

export function addToHistory(run: Run, score: number, id: string): void {
  const device = deviceName.read() ?? newRunId();
  const stored = entry(histories, run.game);
  deviceName.write(device);
  stored.merge({
    played: { [device]: (stored.read()?.played[device] ?? 0) + 1 },
    recent: { [id]: { score, options: listNameOf(run), date: Date.now(), device } },
    twice: [],
  });
}
