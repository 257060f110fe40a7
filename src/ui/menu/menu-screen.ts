import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { storeChanged } from '../../data/store';
import { toldOffline } from '../../data/told';
import { install, installMethod, offerChanged } from '../../platform/install';
import { tell } from '../../platform/notices';
import '../app-notices';
import { followDay } from '../controllers/day';
import { allowUpdateWhile } from '../controllers/device';
import { watch, whileConnected } from '../controllers/effect';
import { PageElement } from '../element';
import { menuView } from './menu-view';
import { progress } from './progress';

/** A worker takes control only once it has cached everything. */
function tellIfCached(): void {
  if (!navigator.serviceWorker?.controller || toldOffline.read()) return;
  tell('Ready to play offline.');
  toldOffline.write(true);
}

@customElement('menu-screen')
export class MenuScreen extends PageElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
    watch(this, () => offerChanged);
    followDay(this);
    allowUpdateWhile(this, () => true);
    whileConnected(this, (signal) => {
      navigator.serviceWorker?.addEventListener('controllerchange', tellIfCached, { signal });
      tellIfCached();
    });
  }

  protected override render(): TemplateResult {
    return menuView({
      ...progress(),
      notices: html`<app-notices></app-notices>`,
      install: installMethod() === 'offer' ? install : undefined,
      needsInstallHelp: installMethod() === 'ios',
    });
  }
}
