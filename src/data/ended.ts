import { entry, type Collection } from './collection';
import { stampAfter } from './order';
import { isCount, isGamePath, isRunId, longRecord } from './schemas';

/** A stamp for each run, by its id. */
export type Endings = Readonly<Record<string, number>>;

const KEPT = 500;

/** Each game's latest runs that are over, so that no tab or file can bring one back. */
export const endings: Collection<Endings> = {
  prefix: 'ended',
  schema: (path) => (isGamePath(path, 0) ? longRecord<number>(isRunId, isCount) : undefined),
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries({ ...theirs, ...ours })
        .sort(([a, first], [b, second]) => second - first || a.localeCompare(b))
        .slice(0, KEPT),
    ),
};

export const endingsOf = (game: string): Endings => entry(endings, game).read() ?? {};

export const hasEnded = (game: string, id: string): boolean => Object.hasOwn(endingsOf(game), id);

export function noteEnded(game: string, id: string): void {
  const seconds = Math.floor(Date.now() / 1000);
  entry(endings, game).merge({ [id]: stampAfter(Object.values(endingsOf(game)), seconds) });
}

/** Whether any run of the game has been played to its end, with help or without. */
export const hasAnyEnded = (game: string): boolean => entry(endings, game).read() !== undefined;
