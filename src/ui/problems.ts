// The screens that stand in for one that is not ready, or cannot open.
import { html, nothing } from 'lit';
import { BadInput, NeedsUpdate } from '../core/bad-input';
import { awaitUpdate, isLoadFailure } from '../platform/updates';
import { showDialog } from './dialog';
import { BACK, MENU } from './navigation';
import type { Screen } from './screen';
import { pageBefore } from './trail';

/** Shows the share of some work that is done, once that is known. */
export const progressBar = (label: string, share: number | undefined): unknown =>
  share === undefined ? nothing : html`<progress aria-label=${label} value=${share}></progress>`;

export const loadingScreen = (share?: number): Screen => ({
  content: html`<div class="page problem muted">
    <p role="status">Loading...</p>
    ${progressBar('Loading', share)}
  </div>`,
});

const reloadButton = html`<button @click=${() => location.reload()}>Reload</button>`;

const RETRY = 'Check your connection, then reload.';

function explain(error: unknown): [title: string, words: string] {
  if (error instanceof NeedsUpdate)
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
    ${error instanceof BadInput && !(error instanceof NeedsUpdate) ? nothing : reloadButton}
    ${pageBefore() ? html`<button data-go=${BACK}>Back</button>` : nothing}
    <button class="primary" data-go=${MENU}>Menu</button>
  </main>`;
  // The tab reloads as soon as the release has arrived, and keeps its address.
  return { title, content, arrive: error instanceof NeedsUpdate ? awaitUpdate : undefined };
}

/** Reports a fault that leaves the screen usable. A reload brings that screen back, result and all. */
export function reportProblem(error: unknown): void {
  console.error(error);
  showDialog(
    isLoadFailure(error) ? `Part of the app did not load. ${RETRY}` : explain(error)[1],
    reloadButton,
  );
}
