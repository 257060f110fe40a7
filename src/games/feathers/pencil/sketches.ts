// Where sketches wait for a reload. A sketch is in no run, and is not exported.
import * as v from 'valibot';
import type { Move } from '../../../core/game';
import type { Run } from '../../../core/run';
import { type Collection, entries, entry, type Stored } from '../../../data/collection';
import { courseKey } from '../../../data/courses';
import { stampAfter } from '../../../data/order';
import { Count } from '../../../data/schemas';
import { transaction } from '../../../data/store';
import { info } from '../info';

const COURSES_KEPT = 8;

const StoredSketch = v.object({
  /** The moves of the run that it goes on from. */
  after: v.string(),
  flaps: v.array(v.pipe(Count, v.ltValue(info.moveCount))),
  /** The address at which it was drawn. */
  address: v.string(),
  date: Count,
});
type StoredSketch = v.InferOutput<typeof StoredSketch>;

const sketches: Collection<StoredSketch> = {
  prefix: 'sketch',
  schema: ([game, course, ...more]) =>
    game === info.id && /^\d+/.test(course ?? '') && !more[0] ? StoredSketch : undefined,
  merge: (ours) => ours,
};

const storedSketch = (run: Run): Stored<StoredSketch> => entry(sketches, info.id, courseKey(run));

export function sketchOn(run: Run): readonly Move[] {
  const stored = storedSketch(run).read();
  return stored?.after === run.moves ? stored.flaps : [];
}

export function keepSketch(run: Run, flaps: readonly Move[], address: string): void {
  transaction(() => {
    const date = stampAfter(entries(sketches).map(({ data }) => data.date));
    if (flaps.length === 0) storedSketch(run).remove();
    else storedSketch(run).write({ after: run.moves, flaps: [...flaps], address, date });
    const latestFirst = entries(sketches).toSorted((a, b) => b.data.date - a.data.date);
    for (const { path } of latestFirst.slice(COURSES_KEPT)) entry(sketches, ...path).remove();
  });
}

/** The seed of a course that was sketched on at this address, and has not been flown yet. */
export function sketchedSeedAt(address: string): number | undefined {
  const found = entries(sketches).find(({ data }) => data.address === address && !data.after);
  // A course's name begins with its seed.
  return found && parseInt(found.path[1]!);
}
