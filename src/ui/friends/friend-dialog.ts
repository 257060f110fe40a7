import { html } from 'lit';
import { type Friend, removeFriend, renameFriend } from '../../data/friends/friends';
import { isolated } from '../../data/friends/names';
import { askFirst, showDialog } from '../dialog';
import { nameField, onName } from '../name-field';

/** Renames or removes a friend. An empty name brings back the one that the friend chose. */
export function editFriend(friend: Friend, name: string): void {
  function rename(alias: string): void {
    renameFriend(friend, alias);
    dialog.close();
  }
  const remove = (): unknown =>
    askFirst(`Remove ${isolated(name)} and their results?`, 'Remove', () => removeFriend(friend));
  const dialog = showDialog(
    isolated(name),
    html`<form class="asking" @submit=${onName(rename)}>
      ${nameField('Name', friend.alias || friend.name)}
      <button class="primary">Rename</button>
      <button type="button" @click=${remove}>Remove</button>
    </form>`,
  );
}
