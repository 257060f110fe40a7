import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { changeSettings, settings, THEMES } from '../../data/settings';
import { storeChanged } from '../../data/store';
import { install, installMethod, isIos, offerChanged } from '../../platform/install';
import { canVibrate } from '../../platform/vibration';
import { watch } from '../controllers/effect';
import { PageElement } from '../element';
import type { Listing } from '../listing';
import { ownNameForm } from '../name-field';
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
  return html`<h2>Home screen</h2>
    ${
      method === 'offer'
        ? html`<div class="buttons"><button @click=${install}>Install</button></div>`
        : html`<div class="sheet install-help">
            <p class="row">To install, tap Share, then Add to Home Screen.</p>
            <p class="row">
              Move your records with Export and Import: Safari deletes them after seven days away.
            </p>
          </div>`
    }`;
}

@customElement('settings-screen')
export class SettingsScreen extends PageElement {
  @property({ attribute: false }) games!: readonly Listing[];

  constructor() {
    super();
    watch(this, () => storeChanged);
    watch(this, () => offerChanged);
  }

  protected override render(): TemplateResult {
    return page(
      'Settings',
      html`<h2 id="theme">Theme</h2>
        <div class="sheet choices" role="radiogroup" aria-labelledby="theme">
          ${THEMES.map(themeChoice)}
        </div>
        ${ownNameForm()}
        <h2>Play</h2>
        <div class="sheet">
          ${toggle('sound', 'Sound')} ${canVibrate() ? toggle('vibration', 'Vibration') : nothing}
          ${toggle('pad', 'On-screen pad')} ${toggle('glide', 'Smooth motion')}
        </div>
        ${isIos() ? html`<p class="report muted">The ringer switch also mutes the sound.</p>` : nothing}
        <h2>Your data <small>Take it to another device</small></h2>
        <backup-panel .games=${this.games}></backup-panel>
        ${installing()}`,
    );
  }
}
