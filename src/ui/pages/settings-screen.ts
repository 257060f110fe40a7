import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Portable } from '../../data/backup/portable';
import { changeSettings, settings, THEMES } from '../../data/settings';
import { storeChanged } from '../../data/store';
import { install, installMethod, isIos, offerChanged } from '../../platform/install';
import { canVibrate } from '../../platform/vibration';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { ownNameForm } from '../name-field';
import { INSTALL } from '../navigation';
import './backup-panel';
import { page } from './page';

function toggle(name: 'sound' | 'vibration' | 'pad' | 'glide', label: string): TemplateResult {
  const change = (event: Event): boolean =>
    changeSettings({ [name]: (event.target as HTMLInputElement).checked });
  return html`<label class="row"
    >${label} <input type="checkbox" .checked=${live(settings()[name])} @change=${change}
  /></label>`;
}

function themeChoice(theme: (typeof THEMES)[number]): TemplateResult {
  return html`<label class="row choice">
    ${theme}
    <input
      type="radio"
      name="theme"
      .checked=${live(settings().theme === theme)}
      @change=${() => changeSettings({ theme })}
    />
  </label>`;
}

function installing(): unknown {
  const method = installMethod();
  if (!method) return nothing;
  const button =
    method === 'offer'
      ? html`<button @click=${install}>Install</button>`
      : html`<button data-go=${INSTALL}>Install</button>`;
  return html`<h2 class="rule">Home screen</h2>
    <div class="buttons">${button}</div>`;
}

@customElement('settings-screen')
export class SettingsScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];
  @property({ attribute: false }) collections!: readonly Portable[];

  constructor() {
    super();
    watch(this, () => storeChanged);
    watch(this, () => offerChanged);
  }

  protected override render(): TemplateResult {
    return page(
      'Settings',
      html`<h2 class="rule" id="theme">Theme</h2>
        <div class="choices" role="radiogroup" aria-labelledby="theme">
          ${THEMES.map(themeChoice)}
        </div>
        ${ownNameForm()}
        <h2 class="rule">Play</h2>
        <div>
          ${toggle('sound', 'Sound')} ${canVibrate() ? toggle('vibration', 'Vibration') : nothing}
          ${toggle('pad', 'On-screen pad')} ${toggle('glide', 'Smooth motion')}
        </div>
        ${isIos() ? html`<p class="report muted">The ringer switch also mutes the sound.</p>` : nothing}
        <h2 class="rule">Your data, for another browser or device</h2>
        <backup-panel .games=${this.games} .collections=${this.collections}></backup-panel>
        ${installing()}`,
    );
  }
}
