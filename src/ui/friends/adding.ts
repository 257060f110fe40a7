import { BadInput } from '../../core/bad-input';
import { addFriend, type Sender } from '../../data/friends/friends';
import { askToPersist } from '../../platform/persist';
import { showDialog } from '../dialog';

/** What the button Add friend does. */
export function befriend(person: Sender): void {
  try {
    addFriend(person);
    askToPersist();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    showDialog(error.message);
  }
}
