// What the Replay and Share buttons do.
import { html, nothing, render, type TemplateResult } from 'lit';
import { BadInput } from '../../core/bad-input';
import { checkLimits, encodeRun } from '../../core/code';
import type { Game } from '../../core/game';
import type { Run } from '../../core/run';
import { type Ending, goAside } from '../navigation';
import './dialog.css';

/** Some chat apps cut a link that is longer. */
const SAFE_LENGTH = 2000;

function showDialog(
  words: string,
  extra: TemplateResult | typeof nothing = nothing,
): HTMLDialogElement {
  const dialog = document.createElement('dialog');
  const close = (): void => dialog.close();
  dialog.ariaLabel = words;
  // Esc closes the dialog, and no key reaches the game behind it.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  addEventListener('hashchange', close);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
  });
  render(
    html`<p>${words}</p>
      ${extra}<button @click=${close}>Close</button>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Calls `use` with the run's address, or says why it can have none. */
function withAddress(game: Game, run: Run, use: (address: string) => void): void {
  const code = encodeRun(game, run);
  try {
    checkLimits(code.length, run.steps);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return void showDialog(error.message);
  }
  use(`#/replay/${code}`);
}

async function handOver(url: string): Promise<void> {
  try {
    return await navigator.share({ title: 'ASCII Arcade', url });
  } catch (error) {
    // The player closed the share sheet. Any other failure, or having none, falls back.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  const isCopied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  const field = html`<textarea readonly rows="4" aria-label="Link" .value=${url}></textarea>`;
  showDialog(isCopied ? 'Link copied.' : 'Select the link and copy it.', field)
    .querySelector('textarea')!
    .select();
}

export function replay(game: Game, run: Run, ending?: Ending): void {
  withAddress(game, run, (address) => goAside(address, ending));
}

export function share(game: Game, run: Run): void {
  withAddress(game, run, (address) => {
    const url = location.origin + location.pathname + address;
    if (url.length <= SAFE_LENGTH) return void handOver(url);
    const goOn = (): void => {
      warning.close();
      void handOver(url);
    };
    const warning = showDialog(
      `This link has ${url.length.toLocaleString('en')} characters. Some apps cut long links.`,
      html`<button class="primary" @click=${goOn}>Share anyway</button>`,
    );
  });
}
