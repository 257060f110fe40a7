import { html, nothing, type TemplateResult } from 'lit';
import type { Snake } from './rules/body';

/** A snake's length, and beside it the growth that is still owed. */
export function lengthStat(label: string | TemplateResult, { links, owed }: Snake): TemplateResult {
  const growth = owed > 0 ? html` <small>+${owed}</small>` : nothing;
  return html`<p class="stat"><span>${label}</span> <b>${links.length}${growth}</b></p>`;
}
