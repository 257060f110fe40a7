import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { BadInput, quote } from '../core/bad-input';
import { reloadOnce, setIdle } from '../platform/updates';
import { isReplay, readAddress, readRequest } from '../play/address';
import { openingRun } from '../play/visit';
import { loadBots } from './cabinet';
import { CATALOG } from './catalog';
import { LightElement } from './element';
import { goToMenu, takeNewGameWish } from './navigation';
import './play/play-screen';

interface Screen {
  readonly title?: string;
  readonly content: TemplateResult;
}

const LOADING: Screen = {
  content: html`<p class="page problem muted" role="status">Loading...</p>`,
};

/** The screens that are no game, each fetched when it is opened. */
const PAGES = new Map<string, Screen & { load(): Promise<unknown> }>([
  ['', { load: () => import('./menu/menu-screen'), content: html`<menu-screen></menu-screen>` }],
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

async function screenAt(hash: string, signal: AbortSignal): Promise<Screen> {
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
  const opening = openingRun(cabinet.game, request, takeNewGameWish());
  const bots = await loadBots(cabinet, opening.options, request.autopilot);
  return {
    title: cabinet.title,
    content: html`<play-screen
      .cabinet=${cabinet}
      .request=${request}
      .opening=${opening}
      .bots=${bots}
    ></play-screen>`,
  };
}

function problemScreen(error: unknown): Screen {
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

/** Shows the screen that the address names. */
@customElement('arcade-app')
export class ArcadeApp extends LightElement {
  @state() private screen?: Screen;
  private journey?: AbortController;
  /** Settles once the first screen has been fetched. */
  whenShown!: Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.follow());
    addEventListener('keydown', ({ key }) => key === 'Escape' && goToMenu());
    this.whenShown = this.follow();
  }

  /** Opens the screen at the present address, afresh. */
  async follow(): Promise<void> {
    // A slow screen must not replace one that was asked for later.
    this.journey?.abort();
    const { signal } = (this.journey = new AbortController());
    setIdle(false);
    if (isReplay(location.hash)) this.screen = LOADING;
    const screen = await screenAt(location.hash, signal).catch((error: unknown) =>
      signal.aborted ? LOADING : problemScreen(error),
    );
    if (signal.aborted) return;
    document.title = screen.title ? `${screen.title} - ASCII Arcade` : 'ASCII Arcade';
    this.screen = screen;
  }

  protected override render(): unknown {
    return keyed(this.screen, this.screen?.content);
  }

  protected override updated(): void {
    this.querySelector<HTMLElement>('.problem .primary')?.focus();
    if (this.querySelector('menu-screen')) setIdle(true);
  }
}
