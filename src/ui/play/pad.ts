import { html, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game';
import { onPress } from '../../input/press';
import type { Send } from '../cabinet';

const NAMES = ['Up', 'Right', 'Down', 'Left'];

/** Four buttons that steer for one seat. */
export function pad(seat: Seat, send: Send): TemplateResult {
  const buttons = NAMES.map((name, direction) => {
    const press = onPress(() => send(seat, direction));
    return html`<button
      aria-label=${name}
      @pointerdown=${press}
      @keydown=${press}
      @click=${press}
    ></button>`;
  });
  return html`<div class="pad">${buttons}</div>`;
}
