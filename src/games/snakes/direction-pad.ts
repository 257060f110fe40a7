import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Seat } from '../../core/game';
import { onPress } from '../../input/press';
import type { Send } from '../../ui/cabinet';
import { LightElement } from '../../ui/element';
import './pad.css';

const NAMES = ['Up', 'Right', 'Down', 'Left'];

/** Four buttons that steer for one seat. */
@customElement('direction-pad')
export class DirectionPad extends LightElement {
  @property({ attribute: false }) seat!: Seat;
  @property({ attribute: false }) send!: Send;

  protected override render(): TemplateResult[] {
    return NAMES.map((name, direction) => {
      const press = onPress(() => this.send(this.seat, direction));
      return html`<button
        aria-label=${name}
        @pointerdown=${press}
        @keydown=${press}
        @click=${press}
      ></button>`;
    });
  }
}
