import { html, nothing, render, type TemplateResult } from 'lit';
import { screenCovered } from '../platform/screen';

/** Says something over the screen, in place of any earlier dialog. A game under it pauses. */
export function showDialog(
  words: string,
  extra: TemplateResult | typeof nothing = nothing,
  dismissal = 'Close',
): HTMLDialogElement {
  const earlier = document.querySelector('dialog');
  earlier?.close();
  earlier?.remove();
  screenCovered.notify();

  const dialog = document.createElement('dialog');
  const close = (): void => dialog.close();
  dialog.ariaLabel = words;
  // Esc closes the dialog, and no key reaches the game behind it.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  addEventListener('popstate', close);
  dialog.addEventListener('close', () => {
    removeEventListener('popstate', close);
    dialog.remove();
  });
  render(
    html`<p>${words}</p>
      ${extra}<button @click=${close}>${dismissal}</button>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Says what something will cost, and does it only if the player agrees. */
export function askFirst(words: string, label: string, act: () => void): HTMLDialogElement {
  const agree = (): void => {
    dialog.close();
    act();
  };
  const dialog = showDialog(
    words,
    html`<button class="primary" @click=${agree}>${label}</button>`,
    'Cancel',
  );
  return dialog;
}
