// What a link from outside shows before it plays anything. It may be someone's first sight of the app.
import { html, type TemplateResult } from 'lit';
import type { Run } from '../../core/run';
import { hasBest } from '../../data/records';
import { termsOf, titleOf } from '../../games/list';
import type { Frame } from '../../play/frame';
import type { Cabinet } from '../cabinet';
import { cardOf } from '../menu/cards';

export const brand = (run: Run): TemplateResult =>
  html`<div class="brand">
    <h1>${titleOf(run.game)}</h1>
    <small>in ASCII Arcade, small games drawn in text</small>
  </div>`;

export const dare = (run: Run): string =>
  hasBest(termsOf(run), run.options) ? 'Can you beat this run?' : 'Play the same board';

export const howToPlay = (cabinet: Cabinet, start: Frame, run: Run): TemplateResult =>
  html`<p class="how-to muted">
    ${cabinet.goal(start, run.options)} ${cardOf(run.game).controls}
  </p>`;
