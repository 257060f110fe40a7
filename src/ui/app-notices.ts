import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { notices, takeNotices } from '../platform/notices';
import { LightElement } from './element';

/** Shows what the app has to tell, for as long as it is on screen. It covers nothing. */
@customElement('app-notices')
export class AppNotices extends LightElement {
  @state() private shown: string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('aria-live', 'polite');
    const take = (): void => void (this.shown = [...this.shown, ...takeNotices()]);
    notices.addEventListener('notice', take, { signal: this.signal });
    take();
  }

  protected override render(): TemplateResult[] {
    return this.shown.map((notice) => html`<p class="notice">${notice}</p>`);
  }
}
