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

export interface Friend extends Sender, Decision {}

function merge(ours: Friend, theirs: Friend): Friend {
  const { alias, isRemoved, decided } = theirs.decided > ours.decided ? theirs : ours;
  const person = mergeSenders(ours, theirs);
  return {
    ...(isRemoved ? { ...NOBODY, ids: person.ids, weeks: {} } : person),
    alias,
    isRemoved,
    decided,
  };
}

const FriendSchema = v.object({
  ...PERSON_FIELDS,
  ids: v.pipe(PERSON_FIELDS.ids, v.nonEmpty()),
  weeks: WeeksSchema,
  alias: PERSON_FIELDS.name,
  isRemoved: v.boolean(),
  decided: Count,
});

export const friendEntries: Collection<Friend> = {
  prefix: 'friends',
  schema: ([id = '', ...more]) => (isPersonId(id) && more.length === 0 ? FriendSchema : undefined),
  merge,
};

/** Entries that share an id are one person, as when a friend's two devices have since met. */
const everyone = (): Friend[] =>
  mergeById(
    entries(friendEntries).map(({ data }) => data),
    merge,
  );

/** In the order of their ids, which is the same on every device. */
export const friends = (): Friend[] =>
  everyone()
    .filter((friend) => !friend.isRemoved && !isSamePerson(friend, me()))
    .sort((a, b) => a.ids[0]!.localeCompare(b.ids[0]!));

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

/** Stores a friend as one entry, in place of all that share an id with them. */
function store(update: Friend): boolean {
  const same = entries(friendEntries).filter(({ data }) => isSamePerson(data, update));
  // The update comes first, so that its decision holds for every entry that joins it.
  const friend = same.map(({ data }) => data).reduce((all, old) => merge(old, all), update);
  return transaction(() => {
    for (const { path } of same) entry(friendEntries, ...path).remove();
    entry(friendEntries, friend.ids[0]!).write(friend);
    if (Object.keys(update.weeks).some((monday) => !same[0]?.data.weeks[monday])) dropOldWeeks();
  });
}

/** A decision comes after the last one about that person, whatever the clock says. */
function decide(person: Sender, alias: string, isRemoved: boolean): boolean {
  const last = everyone().find((other) => isSamePerson(other, person))?.decided ?? 0;
  return store({ ...person, alias, isRemoved, decided: stampAfter([last]) });
}

/** Stores what a friend's link has brought. It returns whether that will outlast the page. */
export function updateFriend(person: Sender): boolean {
  // The link may show that an entry which was removed as a double is this friend's other device.
  const hasRemovedDuplicate = everyone().some(
    (other) => other.isRemoved && isSamePerson(other, person),
  );
  if (hasRemovedDuplicate) return decide(person, friendWho(person)?.alias ?? '', false);
  return store({ ...person, alias: '', isRemoved: false, decided: 0 });
}

export function addFriend(person: Sender): boolean {
  if (friendWho(person)) return updateFriend(person);
  if (friends().length >= MAX_FRIENDS)
    throw new BadInput(
      `You have ${MAX_FRIENDS} friends, which is the limit. Remove one in Friends first.`,
    );
  return decide(person, '', false);
}

export const renameFriend = (friend: Friend, alias: string): boolean =>
  decide(friend, cleanName(alias), false);

export const removeFriend = (friend: Friend): boolean => decide(friend, '', true);
