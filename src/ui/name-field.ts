// The field in which a name is typed: the player's own, or a friend's.
import { html, type TemplateResult } from 'lit';
import { me, setOwnName } from '../data/friends/me';
import { charactersOf, MAX_NAME } from '../data/friends/names';
import { showDialog } from './dialog';
import './name-field.css';

const countWords = (name: string): string => `${charactersOf(name).length}/${MAX_NAME}`;

/** `maxlength` would count a flag as four characters, and a vowel sign as one of its own. */
function fitAndCount(event: Event): void {
  const input = event.target as HTMLInputElement;
  const characters = charactersOf(input.value.trimStart());
  // A keyboard that is composing a word may yet make it shorter.
  if (characters.length > MAX_NAME && !(event as InputEvent).isComposing)
    input.value = characters.slice(0, MAX_NAME).join('');
  input.nextElementSibling!.textContent = countWords(input.value);
}

export const nameField = (label: string, name: string): TemplateResult =>
  html`<label class="name-field"
    >${label}
    <input
      dir="auto"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      aria-label=${label}
      .value=${name}
      @input=${fitAndCount}
      @compositionend=${fitAndCount}
    />
    <small .textContent=${countWords(name)}></small>
  </label>`;

/** A listener for a form with a name field. */
export const onName =
  (use: (name: string) => void) =>
  (event: Event): void => {
    event.preventDefault();
    use((event.currentTarget as Element).querySelector('input')!.value);
  };

/** The name is kept as it is typed, so no way of leaving the screen drops it. */
export const ownNameForm = (): TemplateResult =>
  html`<form @input=${onName(setOwnName)} @submit=${onName(setOwnName)}>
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
