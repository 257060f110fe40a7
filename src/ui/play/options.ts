// Before a run and in a pause, all that is not needed to play stands behind one button.
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { buttonsFor, closingDialog, type Places } from '../actions';
import type { Scene } from '../cabinet';
import { watch } from '../controllers/effect';
import { showDialog } from '../dialog';
import { LightElement } from '../element';
import { choose } from './common-actions';
import { optionButtons } from './parts';
import { placesIn } from './places';

function choicesIn({ visit, frame }: Scene): TemplateResult[] {
  const { session, run, ghosts } = visit;
  if (frame.phase !== 'ready' || ghosts.length > 0) return [];
  return optionButtons(session.choices, run.options, (options) => choose(visit, options));
}

/** It follows the visit, since each choice begins another run. */
@customElement('game-options')
export class GameOptions extends LightElement {
  @property({ attribute: false }) scene!: Scene;

  constructor() {
    super();
    watch(this, () => this.scene.visit.changed);
  }

  /** The dialog opens before this is drawn, and so has given the focus to Close. */
  protected override firstUpdated(): void {
    this.querySelector('button')?.focus();
  }

  protected override render(): TemplateResult {
    const scene = { ...this.scene, frame: this.scene.visit.loop.frame };
    return html`<div>${choicesIn(scene)}</div>
      <div class="buttons">${buttonsFor(placesIn(scene).more.map(closingDialog))}</div>`;
  }
}

export function withOptionsButton(scene: Scene, { corner, more, ...places }: Places): Places {
  const show = (): unknown =>
    showDialog('Options', html`<game-options .scene=${scene}></game-options>`);
  const options = more[0] || choicesIn(scene)[0] ? [{ label: 'Options', run: show }] : [];
  return { ...places, corner: [...options, ...corner], more: [] };
}
