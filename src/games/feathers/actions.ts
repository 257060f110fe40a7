// What the player can do in Feathers beside the usual: learn, go on to another course, and review.
import { dayResult, dailySetup } from '../../data/dailies';
import { today } from '../../data/day';
import { CONFIRM_KEYS } from '../../input/keys';
import type { Visit } from '../../play/visit';
import { type Action, ranked } from '../../ui/actions';
import type { Scene } from '../../ui/cabinet';
import type { Link } from '../../ui/navigation';
import { hasRacedFriend, withLookBack } from '../../ui/play/end-actions';
import { usualActions } from '../../ui/play/usual-actions';
import { goTo, startOver } from '../../ui/play/ways-on';
import { LIST, shortCourseAt, TODAYS_COURSE } from './addresses';
import { info, type KindName, SHORT_COURSE_COUNT } from './info';
import {
  basicToLearn,
  hasSkippedBasics,
  LAST_BASIC,
  noveltiesOf,
  noveltyToLearn,
} from './learning';
import { reviewAction } from './review/actions';
import { sketchOn } from './pencil/sketches';
import type { FeathersView } from './rules/game';

const TO_LIST: Link = { label: 'Courses', address: LIST };

/** The short course that a newcomer is offered, until they fly or sketch on a day's course. */
export function basicOffered({ mode, loop, run }: Visit): number | undefined {
  const isUntouched = loop.phase === 'ready' && sketchOn(run).length === 0;
  return mode.kind === 'daily' && isUntouched ? basicToLearn() : undefined;
}

function readyActions(scene: Scene<FeathersView>, pencil: Action[]): Action[] {
  const { level, kind } = scene.frame.view;
  const usual = usualActions(scene);
  const basic = basicOffered(scene.visit);
  if (basic)
    return [
      ...ranked(usual, 'corner', 'more'),
      goTo(scene, { label: 'Learn first', address: shortCourseAt(basic) }, 'primary'),
      { label: 'Skip', rank: 'secondary', run: () => hasSkippedBasics.write(true) },
      ...ranked(pencil, 'unseen'),
    ];
  const novelty = level ? undefined : noveltyToLearn(kind);
  const lesson = novelty && {
    label: `Learn ${novelty.name}`,
    address: shortCourseAt(novelty.level),
  };
  // A past day's row has the way to today's game, and no room for the list.
  const link = lesson ?? (ranked(usual, 'usual')[0] ? undefined : TO_LIST);
  return [...usual, ...(link ? [goTo(scene, link, 'usual')] : []), ...pencil];
}

/** Whether this short course was the last that today's course calls for, and that is still untried. */
function preparesForToday(level: number): boolean {
  if (dayResult(info.id, today())) return false;
  const kind = dailySetup(info.id, today())!.options.course as KindName;
  const isForToday = noveltiesOf(kind).some((novelty) => novelty.level === level);
  return level === LAST_BASIC || isForToday;
}

function linkAfter(level: number): Link | undefined {
  if (preparesForToday(level)) return { label: "Today's course", address: TODAYS_COURSE };
  if (level >= SHORT_COURSE_COUNT) return undefined;
  return { label: 'Next course', address: shortCourseAt(level + 1) };
}

function shortCourseEnd(scene: Scene<FeathersView>): Action[] {
  const { level, outcome, score, par } = scene.frame.view;
  const usual = usualActions(scene);
  const onward = linkAfter(level);
  const leadsOn = onward && outcome?.winner === 0 && score === par;
  const again = { label: 'Play again', keys: CONFIRM_KEYS, run: () => startOver(scene) };
  return [
    { ...again, rank: leadsOn ? 'secondary' : 'primary' },
    ...(onward ? [goTo(scene, onward, leadsOn ? 'primary' : 'secondary')] : []),
    goTo(scene, TO_LIST, 'usual'),
    ...ranked(usual, 'usual', 'more'),
  ];
}

/** `pencil` is what the pencil can do, which is offered while a flap is asked for. */
export function feathersActions(scene: Scene<FeathersView>, pencil: Action[]): Action[] {
  const { visit, frame } = scene;
  const { phase, view, people } = frame;
  if (phase === 'over') {
    const isOwnShortCourse = view.level && visit.mode.kind === 'own' && !hasRacedFriend(scene);
    const actions = isOwnShortCourse ? shortCourseEnd(scene) : usualActions(scene);
    return withLookBack(scene, actions, reviewAction(scene));
  }
  if (people === 0 || phase === 'paused') return usualActions(scene);
  return phase === 'ready' ? readyActions(scene, pencil) : [...usualActions(scene), ...pencil];
}
