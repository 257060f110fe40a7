import { BadInput } from '../../core/bad-input';
import { addFriend } from '../../data/friends/friends';
import type { Person } from '../../data/friends/person';
import { askToPersist } from '../../platform/persist';
import { showDialog } from '../dialog';

/** What the button Add friend does. */
export function befriend(person: Person): void {
  try {
    addFriend(person);
    askToPersist();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    showDialog(error.message);
  }
}
