import { html } from 'lit';
import { showDialog } from './dialog';

type What = 'Link' | 'Text';

/** Resolves to whether the browser allowed it. */
export const writeClipboard = async (text: string): Promise<boolean> =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;

export function showToCopy(what: What, text: string, isCopied: boolean): void {
  const field = showDialog(
    isCopied ? `${what} copied.` : `Select the ${what.toLowerCase()} and copy it.`,
    html`<textarea readonly rows="8" aria-label=${what} .value=${text}></textarea>`,
  ).querySelector('textarea')!;
  if (!isCopied) field.select();
  field.scrollTop = 0;
}

/** Puts text on the clipboard, and shows it, for where that is not allowed. */
export const copyText = async (what: What, text: string): Promise<void> =>
  showToCopy(what, text, await writeClipboard(text));
