import { html, type TemplateResult } from 'lit';

/** The words of a hint for each way to play. The style sheet shows those that match the device. */
export const byDevice = (touch: string, keys: string, gamepad: string): TemplateResult =>
  // prettier-ignore
  html`<span class="for-touch">${touch}</span><span class="for-keys">${keys}</span><span class="for-gamepad">${gamepad}</span>`;
