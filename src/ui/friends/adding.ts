// The answers to "Who is this?": a friend, a friend who is here already, or the player.
import { BadInput } from '../../core/bad-input';
import { addFriend, joinFriends, type Sender } from '../../data/friends/friends';
import { me } from '../../data/friends/me';
import { isolated } from '../../data/friends/names';
import { hasOtherName, joinToPlayer } from '../../data/friends/own-results';
import type { Member } from '../../data/friends/table';
import { askToPersist } from '../../platform/persist';
import { askFirst, showDialog } from '../dialog';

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

/** What the button This is me does. */
export function askIfPlayer(person: Sender, name: string): void {
  const doubt = hasOtherName(person) ? `Here you are ${isolated(me().name)}. ` : '';
  const question = `${doubt}Did you play as ${isolated(name) || 'this player'} in another browser or on another device? Those results then count here, and friends see one player. This cannot be undone.`;
  askFirst(question, 'This is me', () => {
    joinToPlayer(person);
    askToPersist();
  });
}

export function askToJoin(one: Member, other: Member): void {
  const question = `Are ${isolated(one.name)} and ${isolated(other.name)} one person? They get one row, with the results of both.`;
  askFirst(question, 'Merge them', () => joinFriends(one.friend!, other.friend!));
}
