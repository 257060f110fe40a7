// The contents of the play screen's live region until a run ends. What is seen there is also spoken.
import { html, nothing } from 'lit';
import { isAtStake } from '../../play/judge';
import { isAhead, targetOf } from '../../play/targets';
import type { Scene } from '../cabinet';

const VEILED = 'Time breaks a tie, so a pause hides the board.';

/** What is said during a run. It is plain text, so that a step can tell whether it has changed. */
export interface News {
  readonly spoken: string;
  readonly advice: string | undefined;
  readonly lead: string | undefined;
}

export const newsOf = ({ cabinet, visit, frame }: Scene): News => ({
  spoken: cabinet.words.narrate(frame),
  advice: cabinet.words.advice(frame),
  lead: isAhead(visit) ? `Past ${targetOf(visit)?.score ?? 'your best'}` : undefined,
});

/** The day's time stands still in a pause, so the board must not be there to think about. */
export const isVeiled = ({ visit, frame }: Scene): boolean =>
  frame.phase === 'paused' && isAtStake(visit.verdict.dayState);

export function message(scene: Scene): unknown {
  const { cabinet, visit, frame } = scene;
  const { phase, count } = frame;
  if (phase === 'countdown') return html`<p class="count">${count}</p>`;
  const move = phase === 'ready' ? 'first' : 'next';
  const loss =
    visit.replaces &&
    `Your ${move} move replaces your saved ${cabinet.words.savedRun(visit.replaces)}.`;
  const warning = loss && html`<p class="goal warning">${loss}</p>`;
  if (phase === 'paused')
    return html`<p class="headline">Paused</p>
      ${isVeiled(scene) ? html`<p class="muted">${VEILED}</p>` : nothing} ${warning}`;
  if (frame.people === 0) return nothing;

  const { spoken, advice, lead } = newsOf(scene);
  const narration = html`<p class="spoken">${spoken}</p>`;
  if (phase === 'playing') {
    const news = advice
      ? html`<p class="advice">${advice}</p>`
      : lead && html`<p class="spoken">${lead}</p>`;
    return html`${news}${narration}`;
  }
  const intro = visit.hasEndedElsewhere
    ? html`<p class="goal warning">Your run has ended in another tab.</p>`
    : html`<p class="goal">${cabinet.words.goal(frame.view, visit.run.options)}</p>`;
  return html`${intro}${warning}${narration}`;
}
