// Where sketches wait for a reload. A sketch is in no run, and is not exported.
import * as v from 'valibot';
import { courseName } from '../../../core/course';
import type { Move } from '../../../core/game';
import type { Run } from '../../../core/run';
import {
  type Collection,
  entries,
  entry,
  keepNearest,
  type Stored,
} from '../../../data/collection';
import { Count } from '../../../data/schemas';
import { transaction } from '../../../data/store';
import { infoOf } from '../../catalog';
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

const storedSketch = (run: Run): Stored<StoredSketch> =>
  entry(sketches, info.id, courseName(infoOf(run), run));

export function sketchOn(run: Run): readonly Move[] {
  const stored = storedSketch(run).read();
  return stored?.after === run.moves ? stored.flaps : [];
}

export function keepSketch(run: Run, flaps: readonly Move[], address: string): void {
  transaction(() => {
    if (flaps.length === 0) storedSketch(run).remove();
    else
      storedSketch(run).write({ after: run.moves, flaps: [...flaps], address, date: Date.now() });
    const dated = entries(sketches).map(({ path, data }) => ({ path, time: data.date }));
    keepNearest(sketches, dated, COURSES_KEPT);
  });
}

/** The seed of a course that was sketched on at this address, and has not been flown yet. */
export function sketchedSeedAt(address: string): number | undefined {
  const found = entries(sketches).find(({ data }) => data.address === address && !data.after);
  // A course's name begins with its seed.
  return found && parseInt(found.path[1]!);
}
