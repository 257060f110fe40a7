// The best result on a course, from wherever that course's results are kept.
import { better, type Result } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import type { Run, Setup } from '../core/run';
import { factsOf, infoOf } from '../games/catalog';
import { recordOf } from './course-records';
import { type Course, courseKey, isSameCourse } from './courses';
import { recentScores } from './history';
import { runOfText } from './kept-runs';
import { type BestRun, bestRuns, listNameOf, recordLists } from './records';

/** The best result so far, and its run where that is kept. */
export interface Best extends Result {
  readonly run?: Run;
}

function ownBest(course: Course, setup: Setup): Best[] {
  const { game, level } = setup;
  // Version 1.2.0 knew a friend's level that was not kept by all of its text, name included.
  const byText = level && { ...course, key: courseKey(setup, level), results: 'seed' as const };
  return [course, ...(byText ? [byText] : [])].flatMap((one) => {
    const { best } = recordOf(one);
    if (!best) return [];
    const place = { game, level, seed: parseInt(one.key) };
    return { ...best, run: best.run === undefined ? undefined : runOfText(best.run, place) };
  });
}

/** A contest has no records, so its best is the highest of the latest scores with the same options. */
function bestAgainstComputer(setup: Setup): Best | undefined {
  const alike = recentScores(setup.game).filter(({ options }) => options === listNameOf(setup));
  return alike[0] && { score: Math.max(...alike.map(({ score }) => score)) };
}

/** Where each board is new, it is the best with the same options. Otherwise it is from any pace. */
export function bestOn(course: Course, setup: Setup): Best | undefined {
  if (course.results === 'tally') return bestAgainstComputer(setup);
  if (course.results === 'records' && factsOf(setup).usesSeed) return bestRuns(setup)[0];
  const records = [...recordLists(course.game).values()].flat();
  const all = [...ownBest(course, setup), ...records.filter(({ run }) => isSameCourse(run, setup))];
  return all[0] && all.reduce((a, b) => better(infoOf(setup), a, b));
}

export interface LevelBest {
  readonly best: BestRun;
  readonly medal: Medal;
}

/** Of two records, one under later rules outranks one under earlier rules. */
function preferred(a: BestRun, b: BestRun): BestRun {
  if (a.run.version === b.run.version) return better(infoOf(a.run), a, b);
  return a.run.version > b.run.version ? a : b;
}

/** The best run and the highest medal of each level, whatever the other options. */
export function levelBests(game: string): Map<number, LevelBest> {
  const byLevel = new Map<number, LevelBest>();
  for (const list of recordLists(game).values()) {
    const record = list[0]!;
    const number = Number(record.run.options.level);
    if (!number) continue;
    const { best = record, medal = 0 } = byLevel.get(number) ?? {};
    byLevel.set(number, {
      best: preferred(best, record),
      medal: Math.max(medal, medalFor(infoOf(record.run), record.run.options, record)),
    });
  }
  return byLevel;
}
