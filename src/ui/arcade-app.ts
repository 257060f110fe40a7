import type { LitElement } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { dismissShown } from '../platform/notices';
import { isLoadFailure, reloadOnce, setIdle } from '../platform/updates';
import { answerKeys } from './controllers/device';
import { LightElement } from './element';
import { destinationOf, MENU, type Route } from './navigation';
import { loadingScreen, problemScreen } from './problems';
import type { Screen, ScreenFor } from './screen';
import { Trail } from './trail';

/** Shows the screen that the address names. */
@customElement('arcade-app')
export class ArcadeApp extends LightElement {
  @state() private screen?: Screen;
  private readonly trail = new Trail((route) => void this.open(route));
  /** Abandons the opening of a screen. */
  private opening?: AbortController;
  /** Whether the screen on show is the one that the address names. */
  private hasArrived = false;
  private lastUsed: HTMLElement | null = null;

  constructor(private readonly screenAt: ScreenFor) {
    super();
    this.addEventListener('navigate', ({ detail }) => this.trail.go(detail));
    this.addEventListener('remember', ({ detail }) => {
      if (this.hasArrived) this.trail.remember(detail);
    });
    this.addEventListener('click', (event) => this.onClick(event), true);
    answerKeys(this, ({ key, repeat }) =>
      key === 'Escape' && !repeat ? () => this.trail.go({ address: MENU }) : undefined,
    );
  }

  /** Settles once the screen has been drawn. */
  async open(route: Route = this.trail.here): Promise<void> {
    // A slow screen must not replace one that was asked for later.
    this.opening?.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    this.leave();
    try {
      const onProgress = (share: number): void => {
        this.screen = loadingScreen(share);
      };
      const screen = await this.screenAt(route, { signal, onProgress });
      signal.throwIfAborted();
      await this.show(screen);
      if (route.isReturn !== undefined) scrollTo(0, 0);
      screen.arrive?.();
    } catch (error) {
      if (signal.aborted) return;
      const isReloading = isLoadFailure(error) && (await reloadOnce(signal));
      if (signal.aborted) return;
      const screen = isReloading ? loadingScreen() : problemScreen(error);
      await this.show(screen);
      screen.arrive?.();
      this.querySelector<HTMLElement>('.primary')?.focus();
    }
  }

  private onClick(event: MouseEvent): void {
    this.lastUsed = (event.target as Element).closest('a, button');
    const destination = destinationOf(event);
    if (!destination) return;
    event.preventDefault();
    this.trail.go(destination);
  }

  private leave(): void {
    if (this.hasArrived) this.screen?.leave?.(this.lastUsed);
    this.hasArrived = false;
    setIdle(false);
    dismissShown();
  }

  /** Rejects if the screen throws while it is first drawn. */
  private async show(screen: Screen): Promise<void> {
    document.title = screen.title ? `${screen.title} - ASCII Arcade` : 'ASCII Arcade';
    document.documentElement.className = screen.ink ?? '';
    this.screen = screen;
    this.hasArrived = true;
    await this.updateComplete;
    await (this.firstElementChild as Partial<LitElement> | null)?.updateComplete;
  }

  protected override render(): unknown {
    return keyed(this.hasArrived && this.opening, this.screen?.content);
  }

  protected override updated(): void {
    // The page's own copy of the menu gives way before the next paint.
    if (this.screen) document.querySelector('#first-screen')?.remove();
  }
}
