// Which short course the player is offered, and when.
import * as v from 'valibot';
import { entry } from '../../data/collection';
import { summaryOfDays } from '../../data/dailies';
import { levelBests } from '../../data/bests';
import { recordLists } from '../../data/records';
import { info, type KindName } from './info';
import { KINDS } from './rules/kinds';

/** The short course that teaches each thing. */
export const TAUGHT_IN = {
  falling: 1,
  spending: 2,
  handBack: 3,
  ceiling: 4,
  leavingOne: 5,
  otherHand: 6,
  winds: 7,
  spares: 8,
} as const;

const BASICS = [1, 2, 3, 4, 5];
export const LAST_BASIC = BASICS.at(-1)!;

/** This is true of one device alone, and is not exported. */
export const hasSkippedBasics = entry({
  prefix: 'skipped-basics',
  schema: () => v.boolean(),
  merge: (ours) => ours,
});

const hasFinishedLongCourse = (): boolean =>
  summaryOfDays(info).best.par !== undefined ||
  [...recordLists(info.id).values()].some(([best]) => best!.par && !best!.run.options.level);

/** The first of the basics that a newcomer has yet to finish. Others are offered none. */
export function basicToLearn(): number | undefined {
  if (hasSkippedBasics.read() || hasFinishedLongCourse()) return undefined;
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
