// Medals as the records list them.
import { html, type TemplateResult } from 'lit';
import { type Medal, MEDAL_NAMES } from '../../core/medals';
import { fourCoins, nameOf } from '../medals';

export const medalRow = (medal: Medal): TemplateResult =>
  html`<span class="coins"
    >${fourCoins(medal)}<span class="spoken">${medal ? nameOf(medal) : 'No medal'}</span></span
  >`;

export const medalTotal = (medals: readonly Medal[]): TemplateResult =>
  html`<p class="total">
    <i class="coin any" aria-hidden="true"></i>
    ${medals.reduce((sum, medal) => sum + medal, 0)} of ${medals.length * MEDAL_NAMES.length}
    <span class="spoken">medals</span>
  </p>`;
