// The field in which a name is typed: the player's own, or a friend's.
import { html, type TemplateResult } from 'lit';
import { me, setOwnName } from '../data/friends/me';
import { charactersOf, MAX_NAME } from '../data/friends/names';
import { showDialog } from './dialog';
import './name-field.css';

/** `maxlength` would count an emoji as two characters, and an accent as one of its own. */
function checkLength({ target }: Event): void {
  const input = target as HTMLInputElement;
  const isTooLong = charactersOf(input.value).length > MAX_NAME;
  input.setCustomValidity(isTooLong ? `A name has at most ${MAX_NAME} characters.` : '');
}

export const nameField = (label: string, name: string): TemplateResult =>
  html`<label class="name-field"
    >${label}
    <input dir="auto" autocomplete="off" spellcheck="false" .value=${name} @input=${checkLength} />
  </label>`;

/** A listener for a form with a name field. The browser submits it only if the name fits. */
export const onName =
  (use: (name: string) => void) =>
  (event: Event): void => {
    event.preventDefault();
    const input = (event.currentTarget as Element).querySelector('input')!;
    if (input.reportValidity()) use(input.value);
  };

/** The name is kept as the player leaves the field. */
export const ownNameForm = (): TemplateResult =>
  html`<form @change=${onName(setOwnName)} @submit=${onName(setOwnName)}>
    ${nameField('Your name', me().name)}
  </form>`;

export function askForName(goOn: () => void): void {
  function answer(name: string): void {
    setOwnName(name);
    dialog.close();
    goOn();
  }
  const dialog = showDialog(
    'What do your friends call you?',
    html`<form class="asking" @submit=${onName(answer)}>
      ${nameField('Your name', '')}
      <button class="primary">Share</button>
      <button type="button" @click=${() => answer('')}>Skip</button>
    </form>`,
  );
}
