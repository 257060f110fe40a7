import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { addressIn } from '../../play/pasted';
import { LightElement } from '../element';
import { emit } from '../navigation';
import { page } from './page';

/** Takes what another app has shared to this one out of the address, so that it is opened only once. */
function takeSharedText(): string {
  const query = new URLSearchParams(location.search);
  const text = ['title', 'text', 'url'].flatMap((name) => query.get(name) ?? []).join(' ');
  if (text) history.replaceState(history.state, '', location.pathname + location.hash);
  return text;
}

/** iOS opens links in Safari, so the installed app needs a place to paste them. */
@customElement('link-screen')
export class LinkScreen extends LightElement {
  @state() private problem = '';

  private open(event?: Event): void {
    event?.preventDefault();
    const text = this.querySelector('input')!.value;
    try {
      emit(this, 'navigate', { address: addressIn(text) });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.problem = error.message;
    }
  }

  protected override firstUpdated(): void {
    const input = this.querySelector('input')!;
    input.value = takeSharedText();
    input.focus();
    if (input.value) this.open();
  }

  protected override render(): TemplateResult {
    return page(
      'Open link',
      html`<form class="paste" @submit=${this.open}>
        <label for="link">Paste a link, or the whole message</label>
        <input
          id="link"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
        />
        <button class="primary">Open</button>
        <p class="report" role="alert">${this.problem}</p>
      </form>`,
    );
  }
}
