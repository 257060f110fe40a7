// The player as their friends know them: a name and random ids.
import * as v from 'valibot';
import { type Collection, entry } from '../collection';
import { stampAfter } from '../order';
import { cleanName } from './names';
import { ID_LENGTH, mergePeople, NOBODY, type Person, PERSON_FIELDS } from './person';

export const ownEntry: Collection<Person> = {
  prefix: 'player',
  schema: (path) => (path.length === 0 ? v.object(PERSON_FIELDS) : undefined),
  merge: mergePeople,
};

const stored = entry(ownEntry);

export const me = (): Person => stored.read() ?? NOBODY;

export const hasBeenAskedName = (): boolean => me().nameStamp > 0;

/** Skipping the question gives way to any name from another device. */
function skipOwnName(): void {
  stored.merge({ ...NOBODY, nameStamp: 1 });
}

export function setOwnName(text: string): void {
  const name = cleanName(text);
  const before = me();
  if (name === before.name) return skipOwnName();
  // The stamp goes into links, where seconds are shorter than milliseconds.
  const nameStamp = stampAfter([before.nameStamp], Math.floor(Date.now() / 1000));
  stored.write({ ...before, name, nameStamp });
}

/** The player gets an id only as a link or a file first leaves the device. */
export function ensureOwnId(): void {
  if (me().ids.length > 0) return;
  const digits = [...crypto.getRandomValues(new Uint32Array(2))].map((number) =>
    number
      .toString(36)
      .padStart(ID_LENGTH / 2, '0')
      .slice(-ID_LENGTH / 2),
  );
  stored.write({ ...me(), ids: [digits.join('')] });
}
