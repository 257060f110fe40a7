// The screens that stand in for one that is not ready, or cannot open.
import { html, nothing } from 'lit';
import { BadInput } from '../core/bad-input';
import { NotFetched } from '../platform/fetched';
import { MENU } from './navigation';
import type { Screen } from './routes';

/** With the share of the work that is done, once that is known. */
export const loadingScreen = (share?: number): Screen => ({
  content: html`<div class="page problem muted">
    <p role="status">Loading...</p>
    ${share === undefined ? nothing : html`<progress aria-label="Loading" value=${share}></progress>`}
  </div>`,
});

function explain(error: unknown): [title: string, words: string] {
  if (error instanceof BadInput) return ['That address does not work', error.message];
  if (error instanceof NotFetched)
    return ['This screen did not load', 'Check your connection, then reload.'];
  return [
    'Something went wrong',
    `This is a fault in the app, and your data is safe. ${String(error)}`,
  ];
}

export function problemScreen(error: unknown): Screen {
  const [title, words] = explain(error);
  const reload = html`<button @click=${() => location.reload()}>Reload</button>`;
  const content = html`<main class="page problem">
    <h1>${title}</h1>
    <p role="alert">${words}</p>
    ${error instanceof BadInput ? nothing : reload}
    <button class="primary" data-go=${MENU}>Menu</button>
  </main>`;
  return { title, content };
}
