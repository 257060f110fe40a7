// What the player knows of a puzzle's courses: which they have tried, and whose best route they saw.
import * as v from 'valibot';
import type { Setup } from '../core/run';
import { type Collection, entry } from './collection';
import { newRunId } from './saves';
import { isGamePath, RunId } from './schemas';

/** Ids sort by age. Where the route was seen before any try, the id is no run's. */
type Known = [firstId: string, isRouteSeen: boolean];
type BySeed = Readonly<Record<string, Known>>;

const KEPT = 1000;

const join = (ours: Known, theirs: Known): Known => [
  ours[0] < theirs[0] ? ours[0] : theirs[0],
  ours[1] || theirs[1],
];

export const courses: Collection<BySeed> = {
  prefix: 'courses',
  schema: (path) =>
    isGamePath(path, 0) ? v.record(v.string(), v.tuple([RunId, v.boolean()])) : undefined,
  merge(ours, theirs) {
    const merged = { ...ours };
    for (const [seed, known] of Object.entries(theirs))
      merged[seed] = join(ours[seed] ?? known, known);
    const latestFirst = Object.entries(merged).sort(([, [a]], [, [b]]) => b.localeCompare(a));
    return Object.fromEntries(latestFirst.slice(0, KEPT));
  },
};

const knownOf = ({ game, seed }: Setup): Known | undefined => entry(courses, game).read()?.[seed];

export const isFirstTry = (setup: Setup, id: string): boolean => (knownOf(setup)?.[0] ?? id) === id;

export const hasSeenRoute = (setup: Setup): boolean => knownOf(setup)?.[1] ?? false;

export function markTried(setup: Setup, id: string): void {
  if (!knownOf(setup)) entry(courses, setup.game).merge({ [setup.seed]: [id, false] });
}

export function markRouteSeen(setup: Setup): void {
  if (hasSeenRoute(setup)) return;
  entry(courses, setup.game).merge({ [setup.seed]: [knownOf(setup)?.[0] ?? newRunId(), true] });
}
