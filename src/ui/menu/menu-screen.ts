import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Day, today } from '../../data/day';
import { storeChanged } from '../../data/store';
import { toldOffline } from '../../data/told';
import {
  install,
  installMethod,
  isInsideAnotherApp,
  isInstalled,
  isIos,
  offerChanged,
} from '../../platform/install';
import { tell } from '../../platform/notices';
import { afterPaint } from '../../platform/screen';
import { apartNote } from '../apart-note';
import '../app-notices';
import { followDay } from '../controllers/day';
import { allowUpdateWhile } from '../controllers/device';
import { Effect, watch, whileConnected } from '../controllers/effect';
import { dayWords } from '../dates';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { emit, OPEN_LINK } from '../navigation';
import { keepingPlace } from '../keeping-place';
import type { ScreenFor } from '../screen';
import { menuView, type Progress } from './menu-view';
import { progress } from './progress';

export const menuScreen = (games: readonly Listing[]): ScreenFor =>
  keepingPlace(() => ({ content: html`<menu-screen .games=${games}></menu-screen>` }));

/** A worker takes control only once it has cached everything. */
function tellIfCached(): void {
  if (!navigator.serviceWorker?.controller || toldOffline.read()) return;
  tell('Ready to play offline.');
  toldOffline.write(true);
}

@customElement('menu-screen')
export class MenuScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];

  @state() private date?: string;
  /** Progress is worked out again only when storage or the date has changed. */
  @state() private progress?: Progress;

  constructor() {
    super();
    whileConnected(this, () => storeChanged.subscribe(() => this.readProgress()));
    watch(this, () => offerChanged);
    followDay(this);
    allowUpdateWhile(this, () => true);
    new Effect(this, today, (day, signal) => {
      this.readProgress();
      void this.prepareDay(day, signal);
    });
    whileConnected(this, (signal) => {
      navigator.serviceWorker?.addEventListener('controllerchange', tellIfCached, { signal });
      tellIfCached();
    });
  }

  private readProgress(): void {
    this.progress = progress(this.games);
  }

  /**
   * Once the menu has been painted, this starts `Intl` for the date, and loads Snake and the puzzles, so
   * that a tap on them is answered at once. The menu works without any of that.
   */
  private async prepareDay(day: Day, signal: AbortSignal): Promise<void> {
    await afterPaint();
    this.date = dayWords(day);
    const puzzles = this.games.filter(({ card }) => card.puzzle);
    const firstArcadeGame = this.games.find(({ card }) => !card.puzzle)!;
    for (const game of [firstArcadeGame, ...puzzles])
      if (!signal.aborted) await game.loadScreens().catch(() => {});
  }

  private offer(): TemplateResult | undefined {
    // On iOS a link opens in Safari, and reaches the installed app only through the clipboard.
    const paste = (): void =>
      emit(this, 'navigate', { address: OPEN_LINK, snapshot: { pastes: true } });
    if (isIos() && isInstalled()) return html`<button @click=${paste}>Paste</button>`;
    if (installMethod() === 'offer' && !this.progress?.isNewPlayer)
      return html`<button @click=${install}>Install</button>`;
    return undefined;
  }

  protected override render(): TemplateResult {
    return menuView(this.games, {
      ...this.progress,
      date: this.date,
      notices: html`<app-notices></app-notices>`,
      offer: this.offer(),
      note: isInsideAnotherApp() ? apartNote() : undefined,
    });
  }
}
