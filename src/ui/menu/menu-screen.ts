import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Day, seedOf, today } from '../../data/day';
import { storeChanged } from '../../data/store';
import { toldOffline } from '../../data/told';
import { DAILY_GAMES } from '../../games/list';
import { install, installMethod, offerChanged } from '../../platform/install';
import { tell } from '../../platform/notices';
import { afterPaint } from '../../platform/screen';
import '../app-notices';
import { followDay } from '../controllers/day';
import { allowUpdateWhile } from '../controllers/device';
import { Effect, watch, whileConnected } from '../controllers/effect';
import { PageElement } from '../element';
import { keepingPlace } from '../places';
import { cardOf } from './cards';
import { menuView } from './menu-view';
import { progress } from './progress';

export const screenFor = keepingPlace({ content: html`<menu-screen></menu-screen>` });

/** A worker takes control only once it has cached everything. */
function tellIfCached(): void {
  if (!navigator.serviceWorker?.controller || toldOffline.read()) return;
  tell('Ready to play offline.');
  toldOffline.write(true);
}

@customElement('menu-screen')
export class MenuScreen extends PageElement {
  @state() private teaser?: string;

  constructor() {
    super();
    watch(this, () => storeChanged);
    watch(this, () => offerChanged);
    followDay(this);
    allowUpdateWhile(this, () => true);
    new Effect(this, today, (day, signal) => void this.tease(day, signal));
    whileConnected(this, (signal) => {
      navigator.serviceWorker?.addEventListener('controllerchange', tellIfCached, { signal });
      tellIfCached();
    });
  }

  /** It takes a game's rules and a search, for which the menu does not wait. */
  private async tease(day: Day, signal: AbortSignal): Promise<void> {
    await afterPaint();
    const words = await cardOf(DAILY_GAMES[0]!.id)
      .teaser?.(seedOf(day))
      .catch(() => undefined);
    if (!signal.aborted) this.teaser = words;
  }

  protected override render(): TemplateResult {
    return menuView({
      ...progress(),
      teaser: this.teaser,
      notices: html`<app-notices></app-notices>`,
      install: installMethod() === 'offer' ? install : undefined,
      needsInstallHelp: installMethod() === 'ios',
    });
  }
}
