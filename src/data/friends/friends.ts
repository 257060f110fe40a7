// The friends whose links are filed.
import * as v from 'valibot';
import { BadInput } from '../../core/bad-input';
import { type Collection, entries, entry } from '../collection';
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

const MAX_FRIENDS = 30;

/** What the player has decided about a friend. Between two devices, the later decision holds. */
interface Decision {
  /** The name that the player has given them, if any. */
  readonly alias: string;
  /** A friend who was removed leaves only their ids, so that an old file does not bring them back. */
  readonly isRemoved: boolean;
  readonly decided: number;
}

export interface Friend extends Person, Decision {}

function merge(ours: Friend, theirs: Friend): Friend {
  const { alias, isRemoved, decided } = theirs.decided > ours.decided ? theirs : ours;
  const person = mergePeople(ours, theirs);
  return { ...(isRemoved ? { ...NOBODY, ids: person.ids } : person), alias, isRemoved, decided };
}

const FriendSchema = v.object({
  ...PERSON_FIELDS,
  ids: v.pipe(PERSON_FIELDS.ids, v.nonEmpty()),
  alias: PERSON_FIELDS.name,
  isRemoved: v.boolean(),
  decided: Count,
});

export const friendEntries: Collection<Friend> = {
  prefix: 'friend',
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

/** Stores a friend as one entry, in place of all that share an id with them. */
function store(update: Friend): boolean {
  const same = entries(friendEntries).filter(({ data }) => isSamePerson(data, update));
  // The update comes first, so that its decision holds for every entry that joins it.
  const friend = same.map(({ data }) => data).reduce((all, old) => merge(old, all), update);
  return transaction(() => {
    for (const { path } of same) entry(friendEntries, ...path).remove();
    entry(friendEntries, friend.ids[0]!).write(friend);
  });
}

/** A decision comes after the last one about that person, whatever the clock says. */
function decide(person: Person, alias: string, isRemoved: boolean): boolean {
  const last = everyone().find((other) => isSamePerson(other, person))?.decided ?? 0;
  return store({ ...person, alias, isRemoved, decided: Math.max(Date.now(), last + 1) });
}

/** Files what a friend's link has brought. It returns whether that will outlast the page. */
export function updateFriend(person: Person): boolean {
  // The link may show that an entry which was removed as a double is this friend's other device.
  const hasRemovedDuplicate = everyone().some(
    (other) => other.isRemoved && isSamePerson(other, person),
  );
  if (hasRemovedDuplicate) return decide(person, friendWho(person)?.alias ?? '', false);
  return store({ ...person, alias: '', isRemoved: false, decided: 0 });
}

export function addFriend(person: Person): boolean {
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
