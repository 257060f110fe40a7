// Version 1.2.0 kept a route that was drawn and not yet flown. It takes the rules to fly it, so that happens here.
import * as v from 'valibot';
import { withDefaults } from '../../core/options';
import { newRun, record, type Run, stepsOf } from '../../core/run';
import { type Collection, entries, entry } from '../../data/collection';
import { isSameCourse } from '../../data/courses';
import { newId } from '../../data/order';
import { saveRun, waitingRuns } from '../../data/saves';
import { Count } from '../../data/schemas';
import { transaction } from '../../data/store';
import { readAddress } from '../../play/address';
import { feathers } from './rules/game';

/** `after` has the moves of the run that the sketch goes on from. */
const Sketch = v.object({ after: v.string(), flaps: v.array(Count), address: v.string() });
type Sketch = v.InferOutput<typeof Sketch>;

const sketches: Collection<Sketch> = {
  prefix: 'sketch',
  schema: ([game, course = '']) =>
    game === feathers.id && /^\d+/.test(course) ? Sketch : undefined,
  merge: (ours) => ours,
};

/** The run with as many of the flaps as stop short of a crash and of the finish. */
function flownOn(from: Run, flaps: readonly number[]): { run: Run; score: number } {
  let run = from;
  let state = [...stepsOf(feathers, run)].reduce(
    (before, moves) => feathers.step(before, moves).state,
    feathers.start(run.options, run.seed),
  );
  for (const flap of flaps) {
    const after = feathers.admits(state, 0, [], flap) && feathers.step(state, [flap]).state;
    if (!after || feathers.outcome(after)) break;
    [run, state] = [record(feathers, run, [flap]), after];
  }
  return { run, score: feathers.score(state) };
}

function flySketch(name: string, { after, flaps, address }: Sketch): void {
  const options = withDefaults(feathers.options, Object.fromEntries(new URLSearchParams(name)));
  const start = newRun(feathers, options, parseInt(name));
  const onCourse = waitingRuns(feathers.id).filter(({ run }) => isSameCourse(run, start));
  const saved = onCourse.find(({ run }) => run.moves === after);
  // A sketch that its run has left behind must not take that run's place.
  if (!saved && (after || onCourse.some(({ origin }) => !origin))) return;
  const { page, query } = readAddress(address);
  const isFresh =
    page === feathers.id && !options.level && !query.has('seed') && !query.has('daily');
  const flown = flownOn(saved?.run ?? start, flaps);
  if (flown.run.steps > 0)
    saveRun({ id: newId(), isFresh: isFresh || undefined, ...saved, ...flown });
}

/** Each sketch becomes flaps of its course's saved run. */
export function flySketches(): void {
  const all = entries(sketches);
  if (all.length === 0) return;
  transaction(() => {
    for (const { path, data } of all) {
      flySketch(path[1]!, data);
      entry(sketches, ...path).remove();
    }
  });
}
