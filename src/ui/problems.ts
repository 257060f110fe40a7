// The screens that stand in for one that is not ready, or cannot open.
import { html, nothing } from 'lit';
import { BadInput } from '../core/bad-input';
import { needsUpdate } from '../core/links/format';
import { checkForUpdate, setIdle } from '../platform/updates';
import { showDialog } from './dialog';
import { BACK, MENU } from './navigation';
import type { Screen } from './screen';
import { pageBefore } from './trail';

/** Shows the share of the work that is done, once that is known. */
export const loadingScreen = (share?: number): Screen => ({
  content: html`<div class="page problem muted">
    <p role="status">Loading...</p>
    ${share === undefined ? nothing : html`<progress aria-label="Loading" value=${share}></progress>`}
  </div>`,
});

/** Browsers tell code that did not arrive from a fault in it only by their wording. */
export const isLoadFailure = (error: unknown): boolean =>
  /imported module|module script|MIME type|preload CSS/i.test(String(error));

const reloadButton = html`<button @click=${() => location.reload()}>Reload</button>`;

const RETRY = 'Check your connection, then reload.';

function explain(error: unknown): [title: string, words: string] {
  if (needsUpdate(error))
    return [
      'This link needs an update',
      'Update the app by staying online for a moment. The link then opens by itself.',
    ];
  if (error instanceof BadInput) return ['That address does not work', error.message];
  if (isLoadFailure(error)) return ['This screen did not load', RETRY];
  return [
    'Something went wrong',
    `This is a fault in the app, and your data is safe. ${String(error)}`,
  ];
}

export function problemScreen(error: unknown): Screen {
  const [title, words] = explain(error);
  if (!(error instanceof BadInput)) console.error(error);
  const content = html`<main class="page problem">
    <h1>${title}</h1>
    <p role="alert">${words}</p>
    ${error instanceof BadInput && !needsUpdate(error) ? nothing : reloadButton}
    ${pageBefore() ? html`<button data-go=${BACK}>Back</button>` : nothing}
    <button class="primary" data-go=${MENU}>Menu</button>
  </main>`;
  function arrive(): void {
    if (!needsUpdate(error)) return;
    // An idle tab reloads as soon as the release has arrived, and keeps its address.
    setIdle(true);
    checkForUpdate();
  }
  return { title, content, arrive };
}

/** Reports a fault that leaves the screen usable. A reload brings that screen back, result and all. */
export function reportProblem(error: unknown): void {
  console.error(error);
  showDialog(
    isLoadFailure(error) ? `Part of the app did not load. ${RETRY}` : explain(error)[1],
    reloadButton,
  );
}
