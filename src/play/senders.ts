// What opening a link of a week does: its runs are played, and a friend's results are stored.
import { BadInput } from '../core/bad-input';
import { Cursor } from '../core/cursor';
import { type DayResult, pointsFor } from '../core/day-result';
import { type Game, type Result, resultOf, versionFor } from '../core/game';
import { DAMAGED } from '../core/links/format';
import type { Run } from '../core/run';
import { mondayOf } from '../data/day';
import { friendWho, mergeSenders, type Sender, updateFriend } from '../data/friends/friends';
import { me } from '../data/friends/me';
import { isSamePerson } from '../data/friends/person';
import { weekOf } from '../data/friends/weeks';
import { runText } from '../data/kept-runs';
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
): Generator<number, Sender> {
  const results = new Map<string, DayResult>();
  for (const { day, run, seconds } of link.results) {
    const result = yield* resultByPlaying(rules, run);
    const points = run.help ? 0 : pointsFor(infoOf(run), result);
    results.set(run.game + day, { ...result, points, seconds, run: runText(run) });
  }
  const monday = mondayOf(link.day);
  const week = weekOf(monday, (game, day) => results.get(game + day));
  return { ...link.sender, weeks: results.size > 0 ? { [monday]: week } : {} };
}

/** Only a friend's link is stored, and only if it brings anything. Returns what sort of link it was. */
export function storeIfFriend(sender: Sender): 'own' | 'stranger' | 'new' | 'known' {
  if (isSamePerson(sender, me())) return 'own';
  const friend = friendWho(sender);
  if (!friend) return 'stranger';
  const before = mergeSenders(friend, friend);
  const after = mergeSenders(friend, sender);
  if (JSON.stringify(before) === JSON.stringify(after)) return 'known';
  updateFriend(sender);
  return 'new';
}
