// Which screen an address names.
import { html, nothing, type TemplateResult } from 'lit';
import { BadInput, quote } from '../core/bad-input';
import { reloadOnce } from '../platform/updates';
import { isReplay, readAddress, readRequest } from '../play/address';
import { openingRun } from '../play/visit';
import { loadBots } from './cabinet';
import { CATALOG } from './catalog';
import { goToMenu, takeEnding, takeNewGameWish } from './navigation';
import './play/play-screen';

export interface Screen {
  readonly title?: string;
  /** Whether an update may reload the page at any moment here. */
  readonly isIdle?: boolean;
  readonly content: TemplateResult;
}

export const LOADING: Screen = {
  content: html`<p class="page problem muted" role="status">Loading...</p>`,
};

/** The screens that are no game, each fetched when it is opened. */
const PAGES = new Map<string, Screen & { load(): Promise<unknown> }>([
  [
    '',
    {
      load: () => import('./menu/menu-screen'),
      isIdle: true,
      content: html`<menu-screen></menu-screen>`,
    },
  ],
  [
    'open',
    {
      load: () => import('./pages/link-screen'),
      title: 'Open a link',
      content: html`<link-screen></link-screen>`,
    },
  ],
  [
    'records',
    {
      load: () => import('./pages/records-screen'),
      title: 'Best runs',
      content: html`<records-screen></records-screen>`,
    },
  ],
  [
    'settings',
    {
      load: () => import('./pages/settings-screen'),
      title: 'Settings',
      content: html`<settings-screen></settings-screen>`,
    },
  ],
]);

export async function screenAt(hash: string, signal: AbortSignal): Promise<Screen> {
  if (isReplay(hash)) {
    const { replayAt } = await import('./replay/replay-screen');
    return { title: 'Replay', content: await replayAt(hash, signal) };
  }
  const { page, query } = readAddress(hash);
  const plain = PAGES.get(page);
  if (plain) return plain.load().then(() => plain);
  const cabinet = await CATALOG.get(page)?.();
  if (!cabinet) throw new BadInput(`There is no game called ${quote(page)}.`);
  const request = readRequest(cabinet.game.options, query);
  const ending = takeEnding();
  const opening = ending?.run ?? openingRun(cabinet.game, request, takeNewGameWish());
  const bots = await loadBots(cabinet, opening.options, request.autopilot);
  return {
    title: cabinet.title,
    content: html`<play-screen
      .cabinet=${cabinet}
      .request=${request}
      .opening=${opening}
      .bots=${bots}
      .tally=${ending?.tally}
    ></play-screen>`,
  };
}

export function problemScreen(error: unknown): Screen {
  const isAddress = error instanceof BadInput;
  if (!isAddress && reloadOnce()) return LOADING;
  const title = isAddress ? 'That address does not work' : 'This screen did not load';
  const content = html`<main class="page problem">
    <h1>${title}</h1>
    <p role="alert">${isAddress ? error.message : 'Check your connection, then reload.'}</p>
    ${isAddress ? nothing : html`<button @click=${() => location.reload()}>Reload</button>`}
    <button class="primary" @click=${goToMenu}>Menu</button>
  </main>`;
  return { title, content };
}
