import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LightElement } from '../element';
import { type Card, CARDS } from './cards';
import './menu.css';

function card({ id, title, blurb, preview }: Card): TemplateResult {
  return html`<li class="card">
    <div class="preview"><text-grid .picture=${preview}></text-grid></div>
    <div class="about">
      <h2><a href="#/${id}">${title}</a></h2>
      <p class="muted">${blurb}</p>
    </div>
  </li>`;
}

@customElement('menu-screen')
export class MenuScreen extends LightElement {
  protected override render(): TemplateResult {
    return html`<main class="page menu">
      <h1 tabindex="-1"><span aria-hidden="true">@ooo</span> ASCII Arcade</h1>
      <ul class="cards">
        ${CARDS.map(card)}
      </ul>
    </main>`;
  }

  protected override firstUpdated(): void {
    this.querySelector('h1')!.focus();
  }
}
