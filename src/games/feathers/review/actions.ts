// The way from a run that has ended to its first lesson, and from one lesson to the next.
import type { Run } from '../../../core/run';
import type { Action } from '../../../ui/actions';
import type { Scene } from '../../../ui/cabinet';
import { BACK } from '../../../ui/navigation';
import { afterWarning } from '../../../ui/spoilers';
import type { FeathersView } from '../rules/game';
import { costlyTurnsOf, type Lesson } from './lesson';
import { lessonOn } from './lesson-mode';

export function reviewAction({ visit: { run }, frame, go }: Scene<FeathersView>): Action[] {
  const [first] = costlyTurnsOf(frame.view.costs);
  if (!first) return [];
  const open = (): void => go({ address: lessonOn(run, first), afresh: true });
  return [{ label: 'Review', rank: 'review', run: () => afterWarning(run, open) }];
}

/** All lessons of a review share one entry in the history, so that Back leads to the run's end. */
export function lessonActions({ go }: Scene<FeathersView>, run: Run, lesson: Lesson): Action[] {
  const earlier = lesson.costlyTurns.findLast((turn) => turn < lesson.turn);
  const later = lesson.costlyTurns.find((turn) => turn > lesson.turn);
  const open = (turn: number) => (): void =>
    go({ address: lessonOn(run, turn), afresh: true, replaces: true });
  const previous: Action[] = earlier
    ? [{ label: 'Previous', rank: 'secondary', keys: ['arrowleft'], run: open(earlier) }]
    : [];
  const next: Action = later
    ? { label: 'Next', rank: 'primary', keys: ['arrowright'], run: open(later) }
    : { label: 'Done', rank: 'primary', run: () => go({ address: BACK }) };
  return [...previous, next];
}
