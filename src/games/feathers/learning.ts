// Which short course the player is offered, and when.
import * as v from 'valibot';
import { entry } from '../../data/collection';
import { summaryOfDays } from '../../data/dailies';
import { levelBests } from '../../data/bests';
import { recordLists } from '../../data/records';
import { info, type KindName, SHORT_COURSE_COUNT } from './info';
import { KINDS } from './rules/kinds';

/** The short course that teaches each thing that not every course has. */
const TAUGHT_IN = { otherHand: 6, winds: 7, spares: 8 };

/** Course 1 begins under the ceiling, where flaps land alike, so it follows the course that explains that. */
export const BASICS = [2, 3, 4, 1, 5];
export const LAST_BASIC = BASICS.at(-1)!;
export const LESSONS = [...BASICS, ...Object.values(TAUGHT_IN)];

export const isBasic = (level: number): boolean => BASICS.includes(level);
export const isLesson = (level: number): boolean => LESSONS.includes(level);

export function courseAfter(level: number): number | undefined {
  const next = LESSONS[LESSONS.indexOf(level) + 1];
  if (isLesson(level) && next) return next;
  return level < SHORT_COURSE_COUNT ? level + 1 : undefined;
}

/** Whether the player has chosen Skip, or has gone on from the lessons. It holds for this device alone, and is not exported. */
export const isPastBasics = entry({
  prefix: 'skipped-basics',
  schema: () => v.boolean(),
  merge: (ours) => ours,
});

const hasFinishedLongCourse = (): boolean =>
  summaryOfDays(info).best.par !== undefined ||
  [...recordLists(info.id).values()].some(([best]) => best!.par && !best!.run.options.level);

/** The first of the basics that a newcomer has yet to finish. Others are offered none. */
export function basicToLearn(): number | undefined {
  if (isPastBasics.read() || hasFinishedLongCourse()) return undefined;
  const finished = levelBests(info.id);
  return BASICS.find((level) => !finished.has(level));
}

interface Novelty {
  readonly level: number;
  readonly name: string;
}

/** What a kind of course has that the classic one lacks. */
export function noveltiesOf(kind: KindName): Novelty[] {
  const { hands, hasWinds, hasSpares } = KINDS[kind];
  return [
    ...(hands.length > 1 ? [{ level: TAUGHT_IN.otherHand, name: 'odd hands' }] : []),
    ...(hasWinds ? [{ level: TAUGHT_IN.winds, name: 'updraughts' }] : []),
    ...(hasSpares ? [{ level: TAUGHT_IN.spares, name: 'spare feathers' }] : []),
  ];
}

export function noveltyToLearn(kind: KindName): Novelty | undefined {
  const finished = levelBests(info.id);
  return noveltiesOf(kind).find(({ level }) => !finished.has(level));
}
