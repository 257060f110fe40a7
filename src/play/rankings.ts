// Where the results of runs that are played alone, and without help, are compared and kept.
import { NO_RESULT, rank, type Result } from '../core/game';
import type { Run, Setup } from '../core/run';
import { courseRecord, noteEndWithHelp, noteResult } from '../data/courses';
import { addDayBest, dayBest } from '../data/day-bests';
import { addRecord, bestRuns } from '../data/records';
import type { ScoredRun } from '../data/scored-run';
import { infoOf } from '../games/catalog';

/** The best result so far, and its run where that is kept. */
export interface Best extends Result {
  readonly run?: Run;
}

export interface Ranking {
  best(setup: Setup): Best;
  enter(ended: ScoredRun, id: string): void;
}

/** The player's five best runs with the same options, on any course. */
export const byRecords: Ranking = {
  best: (setup) => bestRuns(setup)[0] ?? NO_RESULT,
  enter(ended, id) {
    if (rank(infoOf(ended.run), ended, NO_RESULT) < 0)
      addRecord({ ...ended, id, date: Date.now() });
  },
};

/** The first and the best result on one course. */
export const byCourse: Ranking = {
  best: (setup) => courseRecord(setup)?.best ?? NO_RESULT,
  enter: ({ run, ...result }, id) => noteResult(run, id, result),
};

/** A day's course, whose best run is kept as well. */
export const byDay: Ranking = {
  best(setup) {
    const run = dayBest(setup).read()?.run;
    return { ...byCourse.best(setup), run: run?.help ? undefined : run };
  },
  enter(ended, id) {
    byCourse.enter(ended, id);
    addDayBest(ended);
  },
};

/** A daily that has ended with help is not ranked, but the calendar tells of it and can show it. */
export function noteAssistedDay(ended: ScoredRun, id: string): void {
  noteEndWithHelp(ended.run, id);
  addDayBest(ended);
}

/** A ranking that takes only the runs that have reached their course's end. */
export const ofFinishes = ({ best, enter }: Ranking): Ranking => ({
  best,
  enter(ended, id) {
    if (ended.par !== undefined) enter(ended, id);
  },
});
