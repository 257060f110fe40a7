import { html, type TemplateResult } from 'lit';
import { type Medal, MEDAL_NAMES } from '../core/medals';

export const nameOf = (medal: Medal): string => MEDAL_NAMES[medal - 1]!;

/** It bears its name's first letter, so that it needs no colour. Until it is earned it is hollow. */
export const coin = (medal: Medal, isEarned = true): TemplateResult =>
  html`<i class="coin m${medal} ${isEarned ? '' : 'hollow'}" aria-hidden="true"></i>`;

export const fourCoins = (medal: Medal): TemplateResult[] =>
  MEDAL_NAMES.map((_, below) => coin(below + 1, below < medal));

/** A coin where no words stand beside it. */
export const spokenCoin = (medal: Medal): TemplateResult =>
  html`${coin(medal)}<span class="spoken">${nameOf(medal)}</span>`;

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
