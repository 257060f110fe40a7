// How a level comes into the editor: from the clipboard, or from a file.
import { html } from 'lit';
import { BadInput, orRefusal } from '../../../core/bad-input';
import { MAX_LEVEL_TEXT } from '../../../core/run';
import { readFile } from '../../../platform/files';
import { showDialog } from '../../../ui/dialog';
import { levelTextIn } from '../pasted-level';
import { HEAD, WALL } from '../../snakes/rules/glyphs';
import { boardIn, TOO_LONG } from '../rules/text';
import type { Desk } from './desk';

/** No encoding of a text within the limit is longer. */
const MAX_FILE_BYTES = 4 * MAX_LEVEL_TEXT;

/** The level's text, or why the pasted text has to be refused. */
const levelIn = (pasted: string): string | BadInput => orRefusal(() => levelTextIn(pasted));

export function takeIn(desk: Desk, pasted: string): void {
  const text = levelIn(pasted);
  if (text instanceof BadInput) showDialog(text.message);
  else if (text.includes(WALL) || text.includes(HEAD)) desk.takeIn(text);
  else showDialog(`This text has no board: it has neither a wall ${WALL} nor a head ${HEAD}.`);
}

/** Whether the text is meant as a level of its own, and not as a piece of the one being typed. */
export function isWholeLevel(pasted: string): boolean {
  const text = levelIn(pasted);
  return text instanceof BadInput || Boolean(boardIn(text)?.cells.includes(HEAD));
}

function askForText(desk: Desk): void {
  const onInput = ({ target }: Event): void => {
    dialog.close();
    takeIn(desk, (target as HTMLTextAreaElement).value);
  };
  const dialog = showDialog(
    'Paste the level here.',
    html`<textarea
      rows="4"
      aria-label="Level to paste"
      autocorrect="off"
      @input=${onInput}
    ></textarea>`,
  );
}

/** Where the clipboard may not be read, or holds no text, a field stands in for it. */
export async function pasteLevel(desk: Desk): Promise<void> {
  const pasted = await navigator.clipboard?.readText?.().catch(() => '');
  if (pasted) takeIn(desk, pasted);
  else askForText(desk);
}

export async function openFile(desk: Desk, file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) {
    showDialog(TOO_LONG);
    return;
  }
  await readFile(file).then(
    (text) => takeIn(desk, text),
    () => showDialog('The file could not be read.'),
  );
}
