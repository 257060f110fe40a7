import { html, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game';
import type { Send } from '../../ui/cabinet';
import { LOOKS } from './looks';
import './pad.css';

const NAMES = ['Up', 'Right', 'Down', 'Left'];

/** Four buttons that steer for one seat. */
export const directionPad = (seat: Seat, send: Send): TemplateResult =>
  html`<div class="pad ${LOOKS[seat]!.colour}">
    ${NAMES.map(
      (name, direction) =>
        html`<button
          class="key"
          aria-label=${name}
          data-sign=${'^>v<'[direction]!}
          data-instant
          @click=${() => send(seat, direction)}
        ></button>`,
    )}
  </div>`;
