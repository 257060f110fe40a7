import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import * as v from 'valibot';
import { install, installation, installMethod } from '../../platform/install';
import { tell } from '../../platform/notices';
import { entry } from '../../platform/storage/entry';
import '../app-notices';
import { PageElement } from '../element';
import { goTo } from '../navigation';
import { dailyStrip } from './daily-strip';
import { gameCard } from './game-card';
import { CARDS } from './cards';
import './menu.css';

const toldOffline = entry('told-offline', v.boolean());

/** A worker takes control only once it has cached everything. */
function tellIfCached(): void {
  if (!navigator.serviceWorker?.controller || toldOffline.read()) return;
  tell('Ready to play offline.');
  toldOffline.write(true);
}

function installHelp(): unknown {
  if (installMethod() !== 'ios') return nothing;
  return html`<p class="notice">
    To install: tap Share, then Add to Home Screen. Records made in Safari do not carry over to the
    installed app: use Export and Import in Settings.
  </p>`;
}

@customElement('menu-screen')
export class MenuScreen extends PageElement {
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    const redraw = (): void => this.requestUpdate();
    installation.addEventListener('change', redraw, { signal });
    addEventListener('storage', redraw, { signal });
    // The app may come back to the front on another day.
    document.addEventListener('visibilitychange', redraw, { signal });
    navigator.serviceWorker?.addEventListener('controllerchange', tellIfCached, { signal });
    tellIfCached();
  }

  protected override render(): TemplateResult {
    return html`<main class="page menu">
      <h1 tabindex="-1"><span aria-hidden="true">@ooo</span> ASCII Arcade</h1>
      <ul class="cards">
        ${CARDS.map(gameCard)}
      </ul>
      ${dailyStrip()}
      <footer>
        <app-notices></app-notices>
        ${installHelp()}
        <div class="buttons">
          ${installMethod() === 'offer' ? html`<button @click=${install}>Install</button>` : nothing}
          <button @click=${() => goTo('#/records')}>Best runs</button>
          <button @click=${() => goTo('#/open')}>Open link</button>
          <button @click=${() => goTo('#/settings')}>Settings</button>
        </div>
      </footer>
    </main>`;
  }
}
