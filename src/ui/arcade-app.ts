import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { BadInput } from '../core/bad-input';
import { NotFetched } from '../platform/fetched';
import { dismissShown } from '../platform/notices';
import { reloadOnce, setIdle } from '../platform/updates';
import { answerKeys } from './controllers/device';
import { LightElement } from './element';
import { destinationOf, MENU } from './navigation';
import { loadingScreen, problemScreen } from './problems';
import { type Screen, screenAt } from './routes';
import { type Stop, Trail } from './trail';

/** Shows the screen that the address names. */
@customElement('arcade-app')
export class ArcadeApp extends LightElement {
  @state() private screen?: Screen;
  private readonly trail = new Trail((stop) => void this.open(stop));
  private journey?: AbortController;
  /** Whether the screen on show is the one that the address names. */
  private hasArrived = false;

  constructor() {
    super();
    this.addEventListener('navigate', ({ detail }) => this.trail.go(detail));
    this.addEventListener(
      'remember',
      ({ detail }) => this.hasArrived && this.trail.remember(detail),
    );
    this.addEventListener('click', (event) => {
      const destination = destinationOf(event);
      if (!destination) return;
      event.preventDefault();
      this.trail.go(destination);
    });
    answerKeys(this, ({ key }) =>
      key === 'Escape' ? () => this.trail.go({ address: MENU }) : undefined,
    );
  }

  /** Settles once the screen has been fetched. */
  async open(stop: Stop = this.trail.here): Promise<void> {
    // A slow screen must not replace one that was asked for later.
    this.journey?.abort();
    const { signal } = (this.journey = new AbortController());
    this.hasArrived = false;
    this.screen?.leave?.();
    setIdle(false);
    dismissShown();

    const onProgress = (share: number): void => void (this.screen = loadingScreen(share));
    const screen = await screenAt(stop, { signal, onProgress }).catch((error: unknown) => {
      if (signal.aborted || (error instanceof NotFetched && reloadOnce())) return loadingScreen();
      if (!(error instanceof BadInput)) console.error(error);
      return problemScreen(error);
    });
    if (signal.aborted) return;
    document.title = screen.title ? `${screen.title} - ASCII Arcade` : 'ASCII Arcade';
    [this.screen, this.hasArrived] = [screen, true];
  }

  protected override render(): unknown {
    return keyed(this.hasArrived && this.journey, this.screen?.content);
  }

  protected override updated(): void {
    // The page's own copy of the menu gives way before the next paint.
    if (this.screen) document.querySelector('#first-screen')?.remove();
    this.querySelector<HTMLElement>('.problem .primary')?.focus();
  }
}
