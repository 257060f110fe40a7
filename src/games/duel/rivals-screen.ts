// Duel begins by asking whom to play.
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { chooseOptions, lastOptions } from '../../data/choices';
import { storeChanged } from '../../data/store';
import { tallyAgainst } from '../../data/tallies';
import { addressOf } from '../../play/address';
import { watch } from '../../ui/controllers/effect';
import { LightElement } from '../../ui/element';
import { emit } from '../../ui/navigation';
import { page } from '../../ui/pages/page';
import { picture } from '../../ui/picture';
import { ownTally } from '../../ui/result-words';
import { savedRunLinks, usualWayBack } from '../../ui/saved-runs';
import type { Screen } from '../../ui/screen';
import { SNAKE_LEGEND } from '../legends';
import { face } from './faces';
import { info } from './info';
import { RIVALS } from './ladder';
import './rivals.css';

export const rivalsScreen: Screen = {
  title: info.title,
  content: html`<rivals-screen></rivals-screen>`,
};

/** The weakest rival who has not lost yet, or else the strongest. */
const nextRival = (): string =>
  Object.keys(RIVALS).find((rival) => tallyAgainst(info, rival)[0] === 0) ?? 'hard';

@customElement('rivals-screen')
export class RivalsScreen extends LightElement {
  constructor() {
    super();
    watch(this, () => storeChanged);
  }

  private play(rival: string): void {
    const options = { ...lastOptions(info), rival };
    chooseOptions(info, options);
    emit(this, 'navigate', { address: addressOf(info.id, { options }) });
  }

  private row(
    rival: string,
    drawing: TemplateResult,
    name: string,
    lines: string[],
    isNext = false,
  ): TemplateResult {
    return html`<button class="bare rival ${isNext ? 'next' : ''}" @click=${() => this.play(rival)}>
      ${drawing}<span><b>${name}</b> ${lines.map((line) => html`<small>${line}</small> `)}</span>
    </button>`;
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('.primary')!.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const next = nextRival();
    const rivals = Object.entries(RIVALS).map(([rival, { name, character }]) => {
      const tally = tallyAgainst(info, rival);
      const lines = [character, ...(tally.some(Boolean) ? [ownTally(tally)] : [])];
      const mood = tally[0] > tally[1] ? 'behind' : 'calm';
      return this.row(rival, face(rival, mood), name, lines, rival === next);
    });
    const friends = picture(['ooo@    ', '    &xxx'], SNAKE_LEGEND);
    return page(
      info.title,
      html`${savedRunLinks(info.id, usualWayBack)}
        <div class="rivals">
          ${rivals} ${this.row('friend', friends, 'A friend', ['Face to face, on one screen.'])}
        </div>`,
      html`<button class="primary" @click=${() => this.play(next)}>
        Play ${RIVALS[next]!.name}
      </button>`,
    );
  }
}
