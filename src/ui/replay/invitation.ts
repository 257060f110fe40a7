// What a link from outside shows before it plays anything. It may be someone's first sight of the app.
import { html, type TemplateResult } from 'lit';
import { type Run, sameSetup } from '../../core/run';
import { dayResult } from '../../data/dailies';
import { bestRuns, hasBest } from '../../data/records';
import { infoOf, titleOf } from '../../games/list';
import { dayOfRun } from '../../play/day-of-run';
import type { Frame } from '../../play/frame';
import type { Cabinet } from '../cabinet';
import { cardOf } from '../menu/cards';

export const brand = (run: Run): TemplateResult =>
  html`<div class="brand">
    <h1>${titleOf(run.game)}</h1>
    <small>in ASCII Arcade, games in text</small>
  </div>`;

export const dare = (run: Run): string =>
  hasBest(infoOf(run), run.options) ? 'Can you beat this run?' : 'Play the same board';

/** The player's own best from the same start, as when a friend sends a run back. */
export function ownBest(run: Run): string | undefined {
  const day = dayOfRun(run);
  const record = bestRuns(infoOf(run), run.options).find((one) => sameSetup(one.run, run));
  const best = day ? dayResult(run.game, day)?.best : record;
  return best?.score ? `Your best here: ${best.score}` : undefined;
}

export const howToPlay = (cabinet: Cabinet, start: Frame, run: Run): TemplateResult =>
  html`<p class="how-to muted">
    ${cabinet.goal(start, run.options)} ${cardOf(run.game).controls}
  </p>`;
