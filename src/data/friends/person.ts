// What is kept of one player in the friends' table, be it a friend or this device's own.
import * as v from 'valibot';
import { Count } from '../schemas';
import { cleanName } from './names';

export interface Person {
  /** Random, and one for each of their storages that began on its own, in the order of their joining. */
  readonly ids: readonly string[];
  readonly name: string;
  /** The name that was given last has the highest, so that an old link brings no old name back. */
  readonly nameStamp: number;
}

export const NOBODY: Person = { ids: [], name: '', nameStamp: 0 };

export const ID_LENGTH = 8;
export const isPersonId = (text: string): boolean => /^[0-9a-z]{8}$/.test(text);

export const PERSON_FIELDS = {
  ids: v.array(v.pipe(v.string(), v.check(isPersonId))),
  name: v.pipe(v.string(), v.transform(cleanName)),
  nameStamp: Count,
};

export function mergePeople(ours: Person, theirs: Person): Person {
  const isLater = theirs.nameStamp - ours.nameStamp || Number(!ours.name);
  const { name, nameStamp } = isLater > 0 ? theirs : ours;
  return { ids: [...new Set([...ours.ids, ...theirs.ids])], name, nameStamp };
}

export const isSamePerson = (a: Pick<Person, 'ids'>, b: Pick<Person, 'ids'>): boolean =>
  a.ids.some((id) => b.ids.includes(id));

/** Joins those who share an id. */
export function mergeById<One extends Person>(
  all: readonly One[],
  merge: (a: One, b: One) => One,
): One[] {
  let people: One[] = [];
  for (const person of all) {
    const same = people.filter((other) => isSamePerson(other, person));
    people = [...people.filter((other) => !same.includes(other)), [...same, person].reduce(merge)];
  }
  return people;
}
