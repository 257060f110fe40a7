import { LitElement } from 'lit';

/** An element that draws into the document itself, where the app's style sheets apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
