// What opening a link of a week does: its runs are played, and a friend's results are filed.
import { BadInput } from '../core/bad-input';
import { Cursor } from '../core/cursor';
import { type Game, type Result, resultOf, versionFor } from '../core/game';
import { DAMAGED } from '../core/links/format';
import { pointsFor } from '../core/points';
import type { Run } from '../core/run';
import { mondayOf } from '../data/day';
import { updateFriend, friendWho } from '../data/friends/friends';
import { me } from '../data/friends/me';
import {
  isSamePerson,
  mergePeople,
  type Person,
  PUZZLES_PER_WEEK,
  puzzleAt,
  type Try,
} from '../data/friends/person';
import { tokenOf } from '../data/friends/tokens';
import { infoOf } from '../games/catalog';
import type { WeekLink } from './week-links';

/** The result of a run that is played to its end. A run that has none is refused. */
export function* resultByPlaying(rules: readonly Game[], run: Run): Generator<number, Result> {
  // Making a course may take a slice by itself.
  yield 0;
  const { game, state } = yield* Cursor.through(versionFor(rules, run)!, run);
  if (!game.outcome(state)) throw new BadInput(DAMAGED);
  return resultOf(game, state);
}

/** The sender, with the results that their runs give. */
export function* senderByPlaying(
  rules: readonly Game[],
  link: WeekLink,
): Generator<number, Person> {
  const monday = mondayOf(link.day);
  const week = Array<Try | null>(PUZZLES_PER_WEEK).fill(null);
  for (const [index, run] of link.tries) {
    const result = yield* resultByPlaying(rules, run);
    const token = tokenOf(run, puzzleAt(monday, index).day);
    week[index] = [pointsFor(infoOf(run), run, result), result.score, result.par ?? null, token];
  }
  return { ...link.sender, weeks: link.tries.size > 0 ? { [monday]: week } : {} };
}

type Filing = 'own' | 'stranger' | 'new' | 'known';

/** Only a friend's link is stored, and only if it brings anything. */
export function file(sender: Person): Filing {
  if (isSamePerson(sender, me())) return 'own';
  const friend = friendWho(sender);
  if (!friend) return 'stranger';
  const before = mergePeople(friend, friend);
  const after = mergePeople(friend, sender);
  if (JSON.stringify(before) === JSON.stringify(after)) return 'known';
  updateFriend(sender);
  return 'new';
}
