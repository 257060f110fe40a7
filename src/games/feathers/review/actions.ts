// The way from a run that has ended to its first lesson, and from one lesson to the next.
import type { Run } from '../../../core/run';
import { practiceAfter } from '../../../play/run-links';
import type { Action } from '../../../ui/actions';
import type { Scene } from '../../../ui/cabinet';
import { BACK } from '../../../ui/navigation';
import { askBeforeShowing } from '../../../ui/spoilers';
import type { FeathersView } from '../rules/game';
import { costlyTurnsOf, type Lesson } from './lesson';

/** The address of the lesson on one turn of a run, counted from 1. */
export const lessonOn = (run: Run, turn: number): string =>
  `${practiceAfter(run, run.steps)}?lesson=${turn}`;

export function reviewAction({ visit, frame, go }: Scene<FeathersView>): Action | undefined {
  const { run, course, verdict } = visit;
  const [first] = costlyTurnsOf(frame.view.costs);
  if (!first) return undefined;
  const open = (): void => go({ address: lessonOn(run, first), afresh: true });
  return { label: 'Review', run: () => askBeforeShowing(course, verdict.dayState, open) };
}

/** All lessons of a review share one entry in the history, so that Back leads to the run's end. */
export function lessonActions({ go }: Scene<FeathersView>, run: Run, lesson: Lesson): Action[] {
  const earlier = lesson.costlyTurns.findLast((turn) => turn < lesson.turn);
  const later = lesson.costlyTurns.find((turn) => turn > lesson.turn);
  const open = (turn: number) => (): void =>
    go({ address: lessonOn(run, turn), afresh: true, replaces: true });
  const previous: Action[] = earlier
    ? [{ label: 'Previous', keys: ['arrowleft'], run: open(earlier) }]
    : [];
  const next: Action = later
    ? { label: 'Next', keys: ['arrowright'], run: open(later) }
    : { label: 'Done', run: () => go({ address: BACK }) };
  return [next, ...previous];
}
