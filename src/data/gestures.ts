import * as v from 'valibot';
import { type Collection, entry } from './collection';

/** A swipe steers any snake, and a drag leads the head through a maze. */
export type Gesture = 'swipe' | 'drag';

/** The gestures that need no more teaching. They are true of this device alone, and are not exported. */
const known: Collection<boolean> = {
  prefix: 'knows',
  schema: (path) => (path.length === 1 ? v.boolean() : undefined),
  merge: (ours) => ours,
};

export const knows = (gesture: Gesture): boolean => entry(known, gesture).read() ?? false;

export function noteKnown(gesture: Gesture): void {
  if (!knows(gesture)) entry(known, gesture).write(true);
}
