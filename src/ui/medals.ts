import { html, nothing, type TemplateResult } from 'lit';
import { type Medal, MEDAL_NAMES } from '../core/medals';

export const nameOf = (medal: Medal): string => MEDAL_NAMES[medal - 1]!;

/** A coin bears its medal's first letter, so that it needs no colour. Until it is earned it is hollow. */
export const coin = (medal: Medal, isEarned = true): TemplateResult =>
  html`<i class="coin m${medal} ${isEarned ? '' : 'hollow'}" aria-hidden="true"></i>`;

export const fourCoins = (medal: Medal): TemplateResult[] =>
  MEDAL_NAMES.map((_, below) => coin(below + 1, below < medal));

export const medalWon = (medal: Medal): TemplateResult | typeof nothing =>
  medal ? html`<p class="won">${coin(medal)} ${nameOf(medal)} medal</p>` : nothing;

/** A coin where no words stand beside it, so a screen reader is told the medal's name. */
export const spokenCoin = (medal: Medal): TemplateResult | typeof nothing =>
  medal ? html`${coin(medal)}<span class="spoken">${nameOf(medal)}</span>` : nothing;
