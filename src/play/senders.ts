// What opening a link of a week does: its runs are played, and the results of a friend or of the player are stored.
import { BadInput } from '../core/bad-input';
import { Cursor } from '../core/cursor';
import { compareDayResults, type DayResult, pointsFor } from '../core/day-result';
import { type Game, type Result, resultOf, rulesFor } from '../core/game';
import { DAMAGED } from '../core/links/format';
import type { Run } from '../core/run';
import { dayRecord } from '../data/dailies';
import { type Day, mondayOf } from '../data/day';
import { friendWho, type Sender, updateFriend } from '../data/friends/friends';
import { me } from '../data/friends/me';
import { joinToPlayer, withoutFalseClaim } from '../data/friends/own-results';
import { isSamePerson, mergePeople, type Person } from '../data/friends/person';
import { datedResults, resultIn, weekOf } from '../data/friends/weeks';
import { runText } from '../data/kept-runs';
import { infoOf, latestInfo } from '../games/catalog';
import type { WeekLink } from './week-links';

/** The result of a run that is played to its end. A run that has none is refused. */
export function* resultByPlaying(rules: readonly Game[], run: Run): Generator<number, Result> {
  // Making a course may take a slice by itself.
  yield 0;
  const { game, state } = yield* Cursor.through(rulesFor(rules, run), run);
  if (!game.outcome(state)) throw new BadInput(DAMAGED);
  return resultOf(game, state);
}

/** The sender, with the results that their runs give. A run among those `played` is not played again. */
export function* senderByPlaying(
  rules: readonly Game[],
  link: WeekLink,
  played = new Map<string, Result>(),
): Generator<number, Sender> {
  const results = new Map<string, DayResult>();
  for (const { day, run, seconds } of link.results) {
    const key = `${run.game} ${day} ${runText(run)}`;
    const result = played.get(key) ?? (yield* resultByPlaying(rules, run));
    played.set(key, result);
    const points = run.help ? 0 : pointsFor(infoOf(run), result);
    results.set(run.game + day, { ...result, points, seconds, run: runText(run) });
  }
  const monday = mondayOf(link.day);
  const week = weekOf(monday, (game, day) => results.get(game + day));
  return { ...withoutFalseClaim(link.sender), weeks: results.size > 0 ? { [monday]: week } : {} };
}

type KnownResults = (game: string, day: Day) => DayResult | undefined;

function bringsNews(sender: Sender, person: Person, known: KnownResults): boolean {
  const { ids, name, nameStamp } = mergePeople(person, sender);
  if (ids.length > person.ids.length || name !== person.name || nameStamp !== person.nameStamp)
    return true;
  return datedResults(sender.weeks).some(({ game, day, result }) => {
    const before = known(game, day);
    return !before || compareDayResults(latestInfo(game), result, before) < 0;
  });
}

/** Stores a link of the player's own or of a friend, if it brings anything. Returns what sort of link it was. */
export function storeIfKnown(sender: Sender): 'stranger' | 'new' | 'known' {
  if (isSamePerson(sender, me())) {
    if (!bringsNews(sender, me(), (game, day) => dayRecord(game, day).dayResult)) return 'known';
    joinToPlayer(sender);
    return 'new';
  }
  const friend = friendWho(sender);
  if (!friend) return 'stranger';
  if (!bringsNews(sender, friend, (game, day) => resultIn(friend.weeks[mondayOf(day)], game, day)))
    return 'known';
  updateFriend(sender);
  return 'new';
}
