import { html } from 'lit';
import { renameFriend } from '../../data/friends/friends';
import { isolated } from '../../data/friends/names';
import { type Member, members } from '../../data/friends/table';
import { showDialog } from '../dialog';
import { nameField, onName } from '../name-field';
import { askIfPlayer, askToJoin } from './adding';
import { nameTag } from './name-tag';

/** One person has two entries if they have sent links from two storages. */
function askWhoElse(member: Member): void {
  const others = members().filter(({ friend, name }) => friend && name !== member.name);
  showDialog(
    `Who is the same person as ${isolated(member.name)}?`,
    html`${others.map(
        (other) =>
          html`<button @click=${() => askToJoin(other, member)}>
            ${nameTag(other, other.colour)}
          </button>`,
      )} <button @click=${() => askIfPlayer(member.friend!, member.name)}>This is me</button>`,
    'Cancel',
  );
}

/** Renames, joins or removes a friend. An empty name brings back the one that the friend chose. */
export function editFriend(member: Member, remove: () => void): void {
  const friend = member.friend!;
  const closing =
    <Given>(act: (given: Given) => unknown) =>
    (given: Given): void => {
      dialog.close();
      act(given);
    };
  const dialog = showDialog(
    isolated(member.name),
    html`<form class="asking" @submit=${onName(closing((alias) => renameFriend(friend, alias)))}>
      ${nameField('Name', friend.alias || friend.name)}
      <small
        >Only you see this
        name.${friend.alias && friend.name ? ` Their own is ${isolated(friend.name)}.` : ''}</small
      >
      <button class="primary">Rename</button>
      <button type="button" @click=${() => askWhoElse(member)}>Same person as...</button>
      <button type="button" @click=${closing(remove)}>Remove</button>
    </form>`,
  );
}
