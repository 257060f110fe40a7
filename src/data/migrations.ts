// Brings what earlier releases stored up to date. It runs at start-up, and after an import.
import * as v from 'valibot';
import { isMatch } from '../core/game';
import { withDefaults } from '../core/options';
import type { Setup } from '../core/run';
import { infoOf, versionsOf } from '../games/catalog';
import { type Collection, entries, entry, type Path, pathsIn, readInOneGo } from './collection';
import { addToRecord } from './courses';
import { isDay, seedOf } from './day';
import { dayBest, dayBests } from './day-bests';
import { type Save, savedRun, saves, slotOn } from './saves';
import { Count, isGamePath, RunId } from './schemas';
import { transaction } from './store';

const SingleDay = v.object({ best: Count, onTheDay: v.boolean() });

/** Format 1 had an entry for each day of each daily game. */
export const singleDays: Collection<v.InferOutput<typeof SingleDay>> = {
  prefix: 'daily',
  schema: (path) => (isGamePath(path, 1) && isDay(path[1]!) ? SingleDay : undefined),
  merge: (ours, theirs) => ({
    best: Math.max(ours.best, theirs.best),
    onTheDay: ours.onTheDay || theirs.onTheDay,
  }),
};

const BySeed = v.record(v.pipe(v.string(), v.digits()), v.tuple([RunId, v.boolean()]));

/** Format 2 kept, for each seed of a puzzle, its first try's id and whether its route was seen. */
export const seedsTried: Collection<v.InferOutput<typeof BySeed>> = {
  prefix: 'courses',
  schema: (path) => (isGamePath(path, 0) ? BySeed : undefined),
  merge: (ours, theirs) => ({ ...theirs, ...ours }),
};

/** Formats 1 and 2 knew a course by its seed alone, and meant version 1 with its default options. */
function setupWithSeed(game: string, seed: number): Setup {
  return { game, version: 1, options: withDefaults(versionsOf(game)[0]!.options), seed };
}

/**
 * Formats 1 and 2 had one slot for all dailies and one for all races. A match shared the player's own
 * slot, a drawn level shared that of challenges, and `origin` named the ghost or the level.
 */
export function upgradeSave(save: Save, slot: string): { save: Save; slot: string } {
  const { origin, ...rest } = save;
  const { run } = save;
  if (slot === 'daily') return { save, slot: slotOn('daily', run) };
  if (slot === 'own' && isMatch(infoOf(run), run.options)) return { save, slot: 'match' };
  if (slot === 'race' && origin)
    return { save: { ...rest, ghosts: [origin] }, slot: slotOn('race', run) };
  if (slot === 'challenge' && origin) return { save: rest, slot: `level-${origin.split('-')[0]}` };
  return { save, slot };
}

/** An entry in an earlier format. `copy` puts it into the present one, and says whether it could. */
interface OldEntry {
  readonly collection: Collection;
  readonly path: Path;
  copy(): boolean;
}

const oldDays = (): OldEntry[] =>
  entries(singleDays).map(({ path, data: { best, onTheDay } }) => ({
    collection: singleDays,
    path,
    copy: () =>
      addToRecord(setupWithSeed(path[0]!, seedOf(path[1]!)), {
        firstId: '',
        best: { score: best },
        onTheDay,
      }),
  }));

const oldTries = (): OldEntry[] =>
  entries(seedsTried).map(({ path, data }) => ({
    collection: seedsTried,
    path,
    copy: () =>
      Object.entries(data).every(([seed, [firstId, isRouteSeen]]) =>
        addToRecord(setupWithSeed(path[0]!, Number(seed)), { firstId, isRouteSeen }),
      ),
  }));

const oldDayBests = (): OldEntry[] =>
  pathsIn(dayBests).flatMap((path) => {
    const best = path.length === 1 && entry(dayBests, ...path).read();
    return best ? { collection: dayBests, path, copy: () => dayBest(best.run).merge(best) } : [];
  });

const oldSaves = (): OldEntry[] =>
  entries(saves).flatMap(({ path, data }) => {
    const { save, slot } = upgradeSave(data, path[1]!);
    const copy = (): boolean => savedRun(save.run.game, slot).merge(save);
    return slot === path[1] ? [] : { collection: saves, path, copy };
  });

const oldEntries = (): OldEntry[] =>
  readInOneGo(() => [...oldDays(), ...oldTries(), ...oldDayBests(), ...oldSaves()]);

export const needsMigration = (): boolean => oldEntries().length > 0;

/** Moves all old entries or none. One whose new place belongs to a later release stays where it is. */
export function migrate(): void {
  const found = oldEntries();
  if (found.length === 0) return;
  transaction(() => {
    for (const old of found) if (old.copy()) entry(old.collection, ...old.path).remove();
  });
}
