import { LitElement } from 'lit';

/** An element that draws into the document itself, where the app's style sheets apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A screen of text and buttons. A screen reader starts at its heading, and Tab goes on from there. */
export class PageElement extends LightElement {
  protected override firstUpdated(): void {
    this.querySelector('h1')!.focus({ preventScroll: true });
  }
}
