import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Portable } from '../../data/backup/portable';
import { PageElement } from '../element';
import { BACK } from '../navigation';
import { copyOwnData } from './own-data';
import { page } from './page';

/** On iOS no page can install itself, and the installed app begins with an empty storage of its own. */
@customElement('install-screen')
export class InstallScreen extends PageElement {
  @property({ attribute: false }) collections!: readonly Portable[];

  @state() private hasCopied = false;

  private async copy(): Promise<void> {
    this.hasCopied = (await copyOwnData(this.collections)).isCopied;
  }

  protected override render(): TemplateResult {
    return page(
      'Install',
      html`<p class="report">
          Safari may forget your results after a week away. The installed app keeps them.
        </p>
        <ol class="steps">
          <li>
            Take your results along.
            <button class="primary" @click=${this.copy}>Copy my data</button>
            <p class="good" role="status">${this.hasCopied ? 'Your data is copied.' : ''}</p>
          </li>
          <li>
            In Safari, tap <b>...</b>, then <b>Share</b>, <b>View More</b> and
            <b>Add to Home Screen</b>. Leave <b>Open as Web App</b> on.
          </li>
          <li>Open ASCII Arcade from your home screen, and tap <b>Paste</b>.</li>
        </ol>`,
      html`<button data-go=${BACK}>Back</button>`,
    );
  }
}
