import { html } from 'lit';
import { showDialog } from './dialog';

/** Puts text on the clipboard, and shows it, for where that is not allowed. */
export async function copyText(what: 'Link' | 'Text', text: string): Promise<void> {
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const field = showDialog(
    isCopied ? `${what} copied.` : `Select the ${what.toLowerCase()} and copy it.`,
    html`<textarea readonly rows="8" aria-label=${what} .value=${text}></textarea>`,
  ).querySelector('textarea')!;
  if (!isCopied) field.select();
  field.scrollTop = 0;
}
