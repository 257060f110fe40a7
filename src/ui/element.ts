import { LitElement } from 'lit';

/** An element that draws into the document itself, where the app's style sheets apply. */
export class LightElement extends LitElement {
  private readonly life = new AbortController();

  /** Aborts when the element leaves the page, and takes the listeners that were given it along. */
  protected get signal(): AbortSignal {
    return this.life.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.life.abort();
  }
}

/** A screen of text and buttons. A screen reader starts at its heading, and Tab goes on from there. */
export class PageElement extends LightElement {
  protected override firstUpdated(): void {
    this.querySelector('h1')!.focus();
  }
}
