import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Day, today } from '../../data/day';
import { storeChanged } from '../../data/store';
import { toldOffline } from '../../data/told';
import { install, installMethod, offerChanged } from '../../platform/install';
import { tell } from '../../platform/notices';
import { afterPaint } from '../../platform/screen';
import '../app-notices';
import { followDay } from '../controllers/day';
import { allowUpdateWhile } from '../controllers/device';
import { Effect, watch, whileConnected } from '../controllers/effect';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { keepingPlace } from '../places';
import type { ScreenFor } from '../screen';
import { type MenuState, menuView } from './menu-view';
import { progress } from './progress';

export const menuScreen = (games: readonly Listing[]): ScreenFor =>
  keepingPlace({ content: html`<menu-screen .games=${games}></menu-screen>` });

/** A worker takes control only once it has cached everything. */
function tellIfCached(): void {
  if (!navigator.serviceWorker?.controller || toldOffline.read()) return;
  tell('Ready to play offline.');
  toldOffline.write(true);
}

@customElement('menu-screen')
export class MenuScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];

  @state() private teaser?: string;
  /** This is worked out again only when storage or the date has changed. */
  @state() private progress?: MenuState;

  constructor() {
    super();
    whileConnected(this, () => storeChanged.subscribe(() => this.readProgress()));
    watch(this, () => offerChanged);
    followDay(this);
    allowUpdateWhile(this, () => true);
    new Effect(this, today, (day, signal) => {
      this.readProgress();
      void this.prepareGames(day, signal);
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
   * Once the menu has been painted, this fetches the first game, so that a tap on it is answered at
   * once, and then the day's teaser. The menu works without either.
   */
  private async prepareGames(day: Day, signal: AbortSignal): Promise<void> {
    await afterPaint();
    await this.games[0]!.load().catch(() => {});
    const lead = this.games.find(({ card }) => card.lead)?.card.lead;
    const teaser = await lead?.teaser(day).catch(() => undefined);
    if (!signal.aborted) this.teaser = teaser;
  }

  protected override render(): TemplateResult {
    return menuView(this.games, {
      ...this.progress,
      teaser: this.teaser,
      notices: html`<app-notices></app-notices>`,
      install: installMethod() === 'offer' ? install : undefined,
      needsInstallHelp: installMethod() === 'ios',
    });
  }
}
