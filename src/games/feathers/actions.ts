// What Feathers offers beside what both puzzles do: to learn, and to go on to another course.
import { isAtPar } from '../../core/game';
import { dailySetup } from '../../data/courses';
import { dayRecord, isPlayed } from '../../data/dailies';
import { today } from '../../data/day';
import { addressOf } from '../../play/address';
import type { Visit } from '../../play/visit';
import type { Action } from '../../ui/actions';
import type { Offers, Scene } from '../../ui/cabinet';
import { BACK, type Link } from '../../ui/navigation';
import { goTo } from '../../ui/play/common-actions';
import { pageBefore } from '../../ui/trail';
import { LIST, shortCourseAt } from './addresses';
import { info, type KindName } from './info';
import {
  basicToLearn,
  courseAfter,
  isBasic,
  isLesson,
  isPastBasics,
  LAST_BASIC,
  noveltiesOf,
  noveltyToLearn,
} from './learning';
import type { FeathersView } from './rules/game';

const TO_LIST: Link = { label: 'Courses', address: LIST };

/** The short course that a newcomer is offered, until they fly on a day's course. */
export function basicOffered({ session, course, loop }: Visit): number | undefined {
  const isAtStart = course.day && session.purpose === 'play' && loop.phase === 'ready';
  return isAtStart ? basicToLearn() : undefined;
}

function readyOffers(scene: Scene<FeathersView>): Offers {
  const { level, kind } = scene.frame.view;
  const basic = basicOffered(scene.visit);
  if (basic) {
    const learn = goTo(scene, { label: 'Learn first', address: shortCourseAt(basic) });
    return { lead: [learn, { label: 'Skip', run: () => isPastBasics.write(true) }] };
  }
  const novelty = level ? undefined : noveltyToLearn(kind);
  const lesson = novelty && {
    label: `Learn ${novelty.name}`,
    address: shortCourseAt(novelty.level),
  };
  return { list: goTo(scene, lesson ?? TO_LIST) };
}

/** Whether this short course was the last that today's course calls for, and that is still untried. */
function preparesForToday(level: number): boolean {
  if (isPlayed(dayRecord(info.id, today()))) return false;
  const kind = dailySetup(info.id, today())!.options.course as KindName;
  const isForToday = noveltiesOf(kind).some((novelty) => novelty.level === level);
  return level === LAST_BASIC || isForToday;
}

function leaveLessons({ go }: Scene, { label, address }: Link): Action {
  function run(): void {
    // A lesson that was finished with a hint has left no record, and must not be offered again.
    isPastBasics.write(true);
    go({ address });
  }
  return { label, run };
}

function courseToFollow(scene: Scene, level: number): Action | undefined {
  const next = courseAfter(level);
  // The basics share one entry in the history, so the screen that offered them stays just behind.
  if (next && isBasic(next))
    return {
      label: 'Next lesson',
      run: () => scene.go({ address: shortCourseAt(next), replaces: true }),
    };
  if (isLesson(level) && pageBefore() === 'race')
    return leaveLessons(scene, { label: 'Back to the race', address: BACK });
  // The history knows a daily by its date, and so goes back to one that offered the lesson.
  const daily = { label: "Today's course", address: addressOf(info.id, { daily: today() }) };
  if (preparesForToday(level)) return leaveLessons(scene, daily);
  return next ? goTo(scene, { label: 'Next course', address: shortCourseAt(next) }) : undefined;
}

function endOffers(scene: Scene<FeathersView>): Offers {
  const { view, result } = scene.frame;
  if (!view.level || scene.visit.session.purpose !== 'play') return {};
  const next = courseToFollow(scene, view.level);
  return {
    list: goTo(scene, TO_LIST),
    // A newcomer is not held up by a lesson that they have finished.
    next: next && { ...next, leads: isAtPar(result) || isLesson(view.level) },
  };
}

export function feathersOffers(scene: Scene<FeathersView>): Offers {
  const { phase, people } = scene.frame;
  if (phase === 'over') return endOffers(scene);
  const isAtStart = phase === 'ready' && people > 0 && scene.visit.session.purpose === 'play';
  return isAtStart ? readyOffers(scene) : {};
}
