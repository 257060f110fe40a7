import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { toldInstall } from '../../../data/told';
import { installMethod } from '../../../platform/install';
import { LightElement } from '../../element';
import { INSTALL } from '../../navigation';

/** In a lower window it would push the result's buttons out of view, so it waits for another finish. */
const LEAST_HEIGHT = 340;

/** Offers to install the app on iOS, the first time that it is drawn. Elsewhere the browser has its own offer. */
@customElement('install-offer')
export class InstallOffer extends LightElement {
  private readonly isOffered =
    installMethod() === 'ios' && innerHeight >= LEAST_HEIGHT && !toldInstall.read();

  protected override firstUpdated(): void {
    if (this.isOffered) toldInstall.write(true);
  }

  protected override render(): unknown {
    if (!this.isOffered) return nothing;
    return html`<div class="notice with-button">
      <p>Keep your streak safe on your home screen.</p>
      <button data-go=${INSTALL}>Install</button>
    </div>`;
  }
}
