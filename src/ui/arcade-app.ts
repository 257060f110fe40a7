import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { setIdle } from '../platform/updates';
import { isReplay } from '../play/address';
import { LightElement } from './element';
import { goToMenu } from './navigation';
import { LOADING, problemScreen, type Screen, screenAt } from './routes';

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
    if (this.screen?.isIdle) setIdle(true);
  }
}
