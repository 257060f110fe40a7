// Being shown a way closes the day's result, so the app asks first.
import { html } from 'lit';
import { recordOf } from '../data/course-records';
import type { Course } from '../data/courses';
import { latestInfo, titleOf } from '../games/catalog';
import { addressOf } from '../play/address';
import { type DayState, isAtStake } from '../play/judge';
import { closeDay } from '../play/results';
import type { Session } from '../play/session';
import { apartNote } from './apart-note';
import { askFirst } from './dialog';
import { emit } from './navigation';
import { dayResultWords } from './result-words';
import type { Screen } from './screen';

export function costOfBeingShown(course: Course): string {
  const { dayResult } = recordOf(course);
  if (!dayResult?.points)
    return 'Once you have seen it, this puzzle gives you no points. A finish without it gives up to 3.';
  return `Once you have seen it, your day's result is final: ${dayResultWords(latestInfo(course.game), dayResult)}.`;
}

const costOfRoute = (course: Course): string =>
  `This shows a whole route. ${costOfBeingShown(course)}`;

/** Calls `show`, which gives away a way through a course. Returns the question, if it has to ask. */
export function askBeforeShowing(
  course: Course,
  state: DayState | undefined,
  show: () => void,
): HTMLDialogElement | undefined {
  if (!isAtStake(state)) return void show();
  return askFirst(costOfRoute(course), 'Show me', () => {
    closeDay(course);
    show();
  });
}

/** The same question for whoever comes straight to an address that shows a way. */
export function questionScreen({ course, address }: Session): Screen {
  function agree({ target }: Event): void {
    closeDay(course);
    emit(target!, 'navigate', { address, replaces: true });
  }
  const title = titleOf(course.game);
  const content = html`<main class="page problem">
    <h1 class="title">${title}</h1>
    <p role="alert">${costOfRoute(course)}</p>
    ${apartNote()}
    <button @click=${agree}>Show me</button>
    <button class="primary" data-go=${addressOf(course.game, { daily: course.day })}>
      Play myself
    </button>
  </main>`;
  return { title, content };
}
