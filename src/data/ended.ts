import { ageOf } from './age';
import { entry, type Collection } from './collection';
import { longRecord } from './long-record';
import { isCount, isGamePath, RUN_ID } from './schemas';

/** When each run ended, in seconds since 1970. */
type Endings = Readonly<Record<string, number>>;

const KEPT = 500;

/** Each game's latest runs that are over, so that no tab or file can bring one back. */
export const endings: Collection<Endings> = {
  prefix: 'ended',
  schema: (path) => (isGamePath(path, 0) ? longRecord<number>(RUN_ID, isCount) : undefined),
  merge: (ours, theirs) =>
    Object.fromEntries(
      Object.entries({ ...theirs, ...ours })
        .sort(
          ([a, first], [b, second]) =>
            ageOf(first * 1000) - ageOf(second * 1000) || a.localeCompare(b),
        )
        .slice(0, KEPT),
    ),
};

export const hasEnded = (game: string, id: string): boolean =>
  Object.hasOwn(entry(endings, game).read() ?? {}, id);

export const markEnded = (game: string, id: string): boolean =>
  entry(endings, game).merge({ [id]: Math.floor(Date.now() / 1000) });

/** Whether any run of the game has been played to its end, with help or without. */
export const hasAnyEnded = (game: string): boolean => entry(endings, game).read() !== undefined;
