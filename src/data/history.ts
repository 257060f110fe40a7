// How often each game has been played to its end without help, and its latest scores.
import * as v from 'valibot';
import type { Run } from '../core/run';
import { entry, type Collection } from './collection';
import { stampAfter } from './order';
import { listNameOf } from './records';
import { Count, isGamePath, RunId } from './schemas';

const KEPT = 60;

const Score = v.object({ score: Count, options: v.string(), stamp: Count });
export type Score = v.InferOutput<typeof Score>;

const History = v.object({
  /** Two devices' counts may be of the same runs, so the higher one holds. */
  played: Count,
  /** The latest scores, by the ids of their runs. */
  recent: v.record(RunId, Score),
});

export const histories: Collection<v.InferOutput<typeof History>> = {
  prefix: 'scores',
  schema: (path) => (isGamePath(path, 0) ? History : undefined),
  merge(ours, theirs) {
    const oldestFirst = Object.entries({ ...theirs.recent, ...ours.recent }).sort(
      ([a, first], [b, second]) => first.stamp - second.stamp || (a < b ? -1 : 1),
    );
    return {
      played: Math.max(ours.played, theirs.played),
      recent: Object.fromEntries(oldestFirst.slice(-KEPT)),
    };
  },
};

export const gamesPlayed = (game: string): number => entry(histories, game).read()?.played ?? 0;

/** A game's latest scores, oldest first. */
export const recentScores = (game: string): Score[] =>
  Object.values(entry(histories, game).read()?.recent ?? {}).sort((a, b) => a.stamp - b.stamp);

export function addToHistory(run: Run, score: number, id: string): void {
  const stamp = stampAfter(recentScores(run.game).map((one) => one.stamp));
  entry(histories, run.game).merge({
    played: gamesPlayed(run.game) + 1,
    recent: { [id]: { score, options: listNameOf(run), stamp } },
  });
}
