// The one writer of what comes of a run. It decides nothing: that is the judge's work.
import { addToTally, isMatchWon, NO_GAMES, NO_RESULT, rank, type Tally } from '../core/game';
import { runOn } from '../core/run';
import { noteVariant } from '../data/choices';
import { addToRecord, dropOldRuns, recordOf } from '../data/course-records';
import type { Course } from '../data/courses';
import { today } from '../data/day';
import { hasEnded, noteEnded } from '../data/ended';
import { addToHistory } from '../data/history';
import { runText } from '../data/kept-runs';
import { newId } from '../data/order';
import { addRecord } from '../data/records';
import { type Save, savedRun, saveRun } from '../data/saves';
import { transaction } from '../data/store';
import { countGame } from '../data/tallies';
import { infoOf } from '../games/catalog';
import { askToPersist } from '../platform/persist';
import { type DayState, dayStateOf, type Played, type Verdict } from './judge';

/** One try at a course, with all that is saved of it. */
export interface Attempt extends Played, Omit<Save, 'score' | 'stamp'> {}

/** How the day's result on a course stands, for a screen that is no visit. */
export const dayStateNow = (course: Course): DayState | undefined =>
  dayStateOf(course, recordOf(course), today());

export const closeDay = (course: Course): void => addToRecord(course, { isClosed: true });

export function addTime(course: Course, ms: number): void {
  if (ms >= 1) addToRecord(course, { spentMs: recordOf(course).spentMs + Math.round(ms) });
}

/** The rounds of a match, up to and including a run that has ended. */
export const tallyAfter = ({ tally = NO_GAMES, outcome }: Attempt, { isRound }: Verdict): Tally =>
  isRound && outcome ? addToTally(tally, outcome) : NO_GAMES;

function storeResult(
  { run, result, id }: Attempt,
  { course, countsFor, dayResult }: Verdict,
): void {
  if (countsFor === 'records') {
    if (rank(infoOf(run), result, NO_RESULT) < 0)
      addRecord({ run, ...result, id, date: Date.now() });
  } else if (countsFor === 'seed') addToRecord(course, { best: result });
  else if (countsFor === 'drawn') {
    // Each device works out a drawn level's par for itself, so a finish there is stored with a par of 0.
    addToRecord(course, { best: { ...result, par: result.par && 0, run: runText(run, 0) } });
  } else {
    const kept = { ...result, run: runText(run) };
    addToRecord(course, { best: kept, dayResult: dayResult && { ...dayResult, ...kept } });
    dropOldRuns(run.game, course.key);
  }
}

function storeEnd(attempt: Attempt, verdict: Verdict): void {
  const { run, id, result, outcome, isFresh, target } = attempt;
  const game = infoOf(run);
  if (verdict.isResult) storeResult(attempt, verdict);
  if (verdict.countsFor === 'tally') countGame(game, game.opponent!(run.options)!, id, outcome!);
  if (!run.help) addToHistory(run, result.score, id);
  noteEnded(run.game, id);
  const tally = tallyAfter(attempt, verdict);
  if (verdict.isRound && !isMatchWon(game, tally))
    saveRun({ id: newId(), run: runOn(run), score: 0, isFresh, target, tally });
}

/**
 * Saves a run that is under way, or stores what has come of one that is over. It is all or nothing, so
 * a saved run never goes without its result. Returns whether the change will outlast the page.
 */
export function store(attempt: Attempt, verdict: Verdict): boolean {
  const { result, outcome, ...save } = attempt;
  const { run, id, tally } = save;
  const { course } = verdict;
  if (verdict.isSaved) askToPersist();
  return transaction(() => {
    if (verdict.closesDay) closeDay(course);
    if (verdict.keepsStreak && !recordOf(course).onTheDay) addToRecord(course, { onTheDay: true });
    // Earlier releases saved reviews too.
    if (!verdict.isSaved) return void savedRun(run.game, id).remove();
    if (save.isFresh) noteVariant(run);
    const isOver = hasEnded(run.game, id);
    // A run that was undone to its start leaves nothing to go on with.
    if (!outcome && !isOver && (run.steps > 0 || tally))
      return saveRun({ ...save, score: result.score });
    savedRun(run.game, id).remove();
    // Another tab or device may have ended this run already. It is counted once, and its better end holds.
    if (outcome && !isOver) storeEnd(attempt, verdict);
    else if (verdict.isResult) storeResult(attempt, verdict);
  });
}
