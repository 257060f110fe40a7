// The friends and the results that their links have brought.
import * as v from 'valibot';
import { BadInput } from '../../core/bad-input';
import { type Collection, entries, entry } from '../collection';
import { type Day, mondayOf, today } from '../day';
import { stampAfter } from '../order';
import { Count } from '../schemas';
import { transaction } from '../store';
import { me } from './me';
import { cleanName } from './names';
import {
  isPersonId,
  isSamePerson,
  mergeById,
  mergePeople,
  NOBODY,
  type Person,
  PERSON_FIELDS,
} from './person';
import { mergeWeeks, ownMondays, type Weeks, WeeksSchema, withoutRuns } from './weeks';

const MAX_FRIENDS = 30;
const WEEKS_WITH_RUNS = 9;
const WEEKS_WITH_POINTS = 53;

/** Someone who has sent a link, with the results in it. */
export interface Sender extends Person {
  readonly weeks: Weeks;
}

export const mergeSenders = (ours: Sender, theirs: Sender): Sender => ({
  ...mergePeople(ours, theirs),
  weeks: mergeWeeks(ours.weeks, theirs.weeks),
});

/** What the player has decided about a friend. Between two devices, the later decision holds. */
interface Decision {
  /** The name that the player has given them, if any. */
  readonly alias: string;
  /** A friend who was removed leaves only their ids, so that an old file does not bring them back. */
  readonly isRemoved: boolean;
  readonly decided: number;
}

export interface Friend extends Sender, Decision {
  /** A stamp of when they were first added. It is 0 for those of earlier releases. */
  readonly added: number;
}

function merge(ours: Friend, theirs: Friend): Friend {
  const { alias, isRemoved, decided } = theirs.decided > ours.decided ? theirs : ours;
  const person = mergeSenders(ours, theirs);
  return {
    ...(isRemoved ? { ...NOBODY, weeks: {} } : person),
    ids: person.ids.toSorted(),
    alias,
    isRemoved,
    decided,
    added: Math.min(ours.added, theirs.added),
  };
}

const FriendSchema = v.object({
  ...PERSON_FIELDS,
  ids: v.pipe(PERSON_FIELDS.ids, v.nonEmpty()),
  weeks: WeeksSchema,
  alias: PERSON_FIELDS.name,
  isRemoved: v.boolean(),
  decided: Count,
  added: v.optional(Count, 0),
});

export const friendEntries: Collection<Friend> = {
  prefix: 'friends',
  schema: ([id = '', ...more]) => (isPersonId(id) && more.length === 0 ? FriendSchema : undefined),
  merge,
};

/**
 * All who have been added, the earliest first, and also those who have since been removed. Entries that
 * share an id are one person, as when a friend's two devices have since met.
 */
export const everyoneAdded = (): Friend[] =>
  mergeById(
    entries(friendEntries).map(({ data }) => data),
    merge,
  ).sort((a, b) => a.added - b.added || (a.ids[0]! < b.ids[0]! ? -1 : 1));

export const isFriend = (one: Friend): boolean => !one.isRemoved && !isSamePerson(one, me());

export const friends = (): Friend[] => everyoneAdded().filter(isFriend);

export const friendWho = (person: Person): Friend | undefined =>
  friends().find((friend) => isSamePerson(friend, person));

/** The weeks that the table has, the latest first: those up to this one in which anyone has played. */
export function weeksPlayed(): Day[] {
  const theirs = entries(friendEntries).flatMap(({ data }) => Object.keys(data.weeks));
  const present = mondayOf(today());
  return [...new Set([...ownMondays(), ...theirs])]
    .filter((monday) => monday <= present)
    .sort()
    .reverse()
    .slice(0, WEEKS_WITH_POINTS);
}

/**
 * A week gives way only to later weeks that were played, and for everyone at once. So its winner never
 * changes, and a date that is wrong pushes nothing out.
 */
export function dropOldWeeks(): void {
  const played = weeksPlayed();
  const [lastWithRuns = '', lastKept = ''] = [WEEKS_WITH_RUNS, WEEKS_WITH_POINTS].map(
    (count) => played[count - 1],
  );
  for (const { path, data } of entries(friendEntries)) {
    const kept = Object.entries(data.weeks)
      .filter(([monday]) => monday >= lastKept)
      .map(([monday, week]) => [monday, monday < lastWithRuns ? withoutRuns(week) : week] as const);
    const weeks = Object.fromEntries(kept);
    if (JSON.stringify(weeks) !== JSON.stringify(data.weeks))
      entry(friendEntries, ...path).write({ ...data, weeks });
  }
}

/** Removes the entries that share an id with someone, and returns what they held. */
export function takeEntriesOf(person: Person): Friend[] {
  const same = entries(friendEntries).filter(({ data }) => isSamePerson(data, person));
  for (const { path } of same) entry(friendEntries, ...path).remove();
  return same.map(({ data }) => data);
}

/** Stores a friend as one entry, in place of all that share an id with them. */
function storeFriend(sender: Sender, decision: Decision): boolean {
  const added = stampAfter(everyoneAdded().map((other) => other.added));
  const update: Friend = { ...sender, ...decision, added };
  return transaction(() => {
    const same = takeEntriesOf(update);
    // The update comes first, so that its decision holds for every entry that joins it.
    const friend = same.reduce((all, old) => merge(old, all), merge(update, update));
    entry(friendEntries, friend.ids[0]!).write(friend);
    if (Object.keys(update.weeks).some((monday) => !same[0]?.weeks[monday])) dropOldWeeks();
  });
}

/** A decision comes after the last one about that person, whatever the clock says. */
function decide(person: Sender, alias: string, isRemoved: boolean): boolean {
  const same = everyoneAdded().filter((other) => isSamePerson(other, person));
  const decided = stampAfter(same.map((other) => other.decided));
  return storeFriend(person, { alias, isRemoved, decided });
}

/** Stores what a friend's link has brought. It returns whether that will outlast the page. */
export function updateFriend(person: Sender): boolean {
  const same = everyoneAdded().filter((other) => isSamePerson(other, person));
  // The link may show that two entries are one person, even if one of them was removed as a double.
  if (same.length > 1) return decide(person, same.find(({ alias }) => alias)?.alias ?? '', false);
  return storeFriend(person, { alias: '', isRemoved: false, decided: 0 });
}

/** A removed entry may hold two people who were joined by mistake. Only the ids of the one who is added come back. */
function keepOthersRemoved(person: Person): void {
  const friend = friendWho(person)!;
  const others = friend.ids.filter((id) => !person.ids.includes(id));
  takeEntriesOf(friend);
  const ids = person.ids.toSorted();
  entry(friendEntries, ids[0]!).write({ ...friend, ids });
  if (others[0])
    entry(friendEntries, others[0]).write({
      ...friend,
      ...NOBODY,
      ids: others,
      weeks: {},
      isRemoved: true,
    });
}

export function addFriend(person: Sender): boolean {
  if (friendWho(person)) return updateFriend(person);
  if (friends().length >= MAX_FRIENDS)
    throw new BadInput(
      `You have ${MAX_FRIENDS} friends, which is the limit. Remove one in Friends first.`,
    );
  return transaction(() => {
    decide(person, '', false);
    keepOthersRemoved(person);
  });
}

/** Makes two entries one person, with the results of both. */
export const joinFriends = (one: Friend, other: Friend): boolean =>
  updateFriend(mergeSenders(one, other));

export const renameFriend = (friend: Friend, alias: string): boolean =>
  decide(friend, cleanName(alias), false);

export const removeFriend = (friend: Friend): boolean => decide(friend, '', true);

/** Undoes a removal, from what the caller has kept of that friend. */
export const restoreFriend = (friend: Friend): boolean => decide(friend, friend.alias, false);
