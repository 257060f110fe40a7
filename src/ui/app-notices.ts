import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { currentNotices, markShown, noticesChanged } from '../platform/notices';
import { watch } from './controllers/effect';
import { LightElement } from './element';

/** Shows what the app has to tell. It covers nothing. */
@customElement('app-notices')
export class AppNotices extends LightElement {
  constructor() {
    super();
    watch(this, () => noticesChanged);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('aria-live', 'polite');
  }

  protected override render(): TemplateResult[] {
    return currentNotices().map((notice) => html`<p class="notice">${notice}</p>`);
  }

  protected override updated(): void {
    if (this.isConnected) markShown(currentNotices());
  }
}
