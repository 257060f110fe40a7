// What Feathers offers beside what both puzzles do: to learn, and to go on to another course.
import { isAtPar } from '../../core/game';
import { dailySetup } from '../../data/courses';
import { dayRecord, isPlayed } from '../../data/dailies';
import { today } from '../../data/day';
import type { Visit } from '../../play/visit';
import type { Action } from '../../ui/actions';
import type { Offers, Scene } from '../../ui/cabinet';
import type { Link } from '../../ui/navigation';
import { goTo } from '../../ui/play/common-actions';
import { LIST, shortCourseAt, TODAYS_COURSE } from './addresses';
import { info, type KindName } from './info';
import {
  basicToLearn,
  courseAfter,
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

/** The race that the player has left for the lessons, to which the last one leads back. */
let raceLeft: string | undefined;

function learnFirst({ visit, go }: Scene, level: number): Action {
  function run(): void {
    raceLeft = visit.ghosts[0] && visit.session.address;
    go({ address: shortCourseAt(level) });
  }
  return { label: 'Learn first', run };
}

function readyOffers(scene: Scene<FeathersView>): Offers {
  const { level, kind } = scene.frame.view;
  const basic = basicOffered(scene.visit);
  if (basic) {
    return {
      lead: [learnFirst(scene, basic), { label: 'Skip', run: () => isPastBasics.write(true) }],
    };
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

function courseToFollow(scene: Scene, level: number): Action | undefined {
  const next = courseAfter(level);
  if (!preparesForToday(level))
    return next ? goTo(scene, { label: 'Next course', address: shortCourseAt(next) }) : undefined;
  function run(): void {
    // A lesson that was finished with a hint has left no record, and must not be offered again.
    isPastBasics.write(true);
    scene.go({ address: raceLeft ?? TODAYS_COURSE });
    raceLeft = undefined;
  }
  return { label: raceLeft ? 'Back to the race' : "Today's course", run };
}

function endOffers(scene: Scene<FeathersView>): Offers {
  const { view, result } = scene.frame;
  if (!view.level || scene.visit.session.purpose !== 'play') return {};
  const next = courseToFollow(scene, view.level);
  return {
    list: goTo(scene, TO_LIST),
    next: next && { ...next, leads: isAtPar(result) },
  };
}

export function feathersOffers(scene: Scene<FeathersView>): Offers {
  const { phase, people } = scene.frame;
  if (phase === 'over') return endOffers(scene);
  const isAtStart = phase === 'ready' && people > 0 && scene.visit.session.purpose === 'play';
  return isAtStart ? readyOffers(scene) : {};
}
