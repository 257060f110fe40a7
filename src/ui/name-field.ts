// The field in which a name is typed: the player's own, or a friend's.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { me, setOwnName } from '../data/friends/me';
import { charactersOf, cleanName, MAX_NAME } from '../data/friends/names';
import { showDialog } from './dialog';
import './name-field.css';

const lengthOf = (text: string): number => charactersOf(text.trimStart()).length;

function count(input: HTMLInputElement): void {
  input.nextElementSibling!.textContent = `${lengthOf(input.value)}/${MAX_NAME}`;
}

/** What goes is the end of what was just typed, which stands before the caret. */
function cutToFit(input: HTMLInputElement): void {
  const caret = input.selectionEnd!;
  const after = input.value.slice(caret);
  const room = Math.max(0, MAX_NAME - charactersOf(after).length);
  const before = charactersOf(input.value.slice(0, caret).trimStart()).slice(0, room).join('');
  input.value = before + after;
  input.setSelectionRange(before.length, before.length);
}

/** `maxlength` would count a flag as four characters, and a vowel sign as one of its own. */
function fitAndCount(event: Event): void {
  const input = event.target as HTMLInputElement;
  // A keyboard that is composing a word may yet make it shorter.
  if (lengthOf(input.value) > MAX_NAME && !(event as InputEvent).isComposing) cutToFit(input);
  count(input);
}

/** A field that gives this name already is left alone, with its caret and any space at its end. */
const showing = (name: string): unknown =>
  ref((element) => {
    if (!(element instanceof HTMLInputElement)) return;
    if (cleanName(element.value) !== name) element.value = name;
    count(element);
  });

export const nameField = (label: string, name: string): TemplateResult =>
  html`<label class="name-field"
    >${label}
    <input
      dir="auto"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      aria-label=${label}
      ${showing(name)}
      @input=${fitAndCount}
      @compositionend=${fitAndCount}
    />
    <small></small>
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
    'Cancel',
  );
}
