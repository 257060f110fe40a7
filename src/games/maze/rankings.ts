// Where the result of a run goes, for each sort of level.
import { NO_RESULT } from '../../core/game';
import { cursorOn, type Engine } from '../../play/engine';
import { byCourse, byRecords, ofFinishes, type Ranking } from '../../play/rankings';
import { bestOn, draft } from './drafts';
import { isEndless } from './rules/level';
import { readBoard } from './rules/text';
import { beats } from './stored/merging';
import { addSetback } from './stored/setbacks';

/** On a built-in level with an exit, a finish may be a record and a crash is a setback. */
export const byFinishes: Ranking = {
  best: byRecords.best,
  enter(ended, id) {
    if (ended.par) byRecords.enter(ended, id);
    else addSetback(Number(ended.run.options.level));
  },
};

/** A level that was made from a seed keeps its first and its best finish, at whatever pace. */
export const byGeneratedLevel = ofFinishes(byCourse);

/** A drawn level keeps its one best run, at whatever pace, and without the par that the engine knows. */
export function byDraft(engine: Engine, id: string): Ranking {
  return {
    best({ version }) {
      const stored = draft(id).read();
      const best = stored && bestOn(stored, version);
      if (best?.par === undefined) return best ?? NO_RESULT;
      const { game, state } = cursorOn(engine, best.run);
      return { ...best, par: game.par?.(state) };
    },
    enter(ended) {
      const { run } = ended;
      const stored = draft(id).read();
      if (!stored || (ended.par === undefined && !isEndless(readBoard(run.level!)))) return;
      const before = bestOn(stored, run.version);
      if (before && !beats(ended, before)) return;
      const others = stored.bests.filter((best) => best.run.version !== run.version);
      draft(id).write({ ...stored, bests: [...others, ended.par ? { ...ended, par: 0 } : ended] });
    },
  };
}
