// The words and buttons beside the board, for each phase of a game.
import { html, nothing, type TemplateResult } from 'lit';
import type { Options } from '../../core/options';
import type { Frame } from '../../play/frame';
import type { Visit } from '../../play/visit';
import type { Cabinet, Send } from '../cabinet';
import { helpNote, menuButton, optionButtons, pauseButton, result, speedButton } from './parts';

export interface Commands {
  readonly send: Send;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly newGame: () => void;
  readonly choose: (options: Options) => void;
  readonly watch: () => void;
  readonly replay: () => void;
  readonly share: () => void;
  readonly hint: () => void;
  readonly setSpeed: (speed: number) => void;
}

/** The contents of the live region: what is seen there is also spoken. */
export function message(cabinet: Cabinet, visit: Visit, frame: Frame): unknown {
  const { phase, outcome, score, count } = frame;
  const { beat } = visit.request;
  if (outcome) {
    const hasLostContest =
      cabinet.game.seats(visit.session.run.options) > 1 && outcome.winner !== 0;
    const hasBeaten = score > (beat ?? Infinity) && frame.people === 1 && !hasLostContest;
    const praise = visit.isNewBest ? 'New best' : hasBeaten && `You beat ${beat}`;
    return html`<p class="muted">${cabinet.verdict(outcome, frame)}</p>
      ${result(cabinet, frame, outcome, visit.tally)}
      ${praise ? html`<p class="good">${praise}</p>` : nothing} ${helpNote(visit.session.run)}`;
  }
  if (phase === 'countdown') return html`<p class="count">${count}</p>`;
  const warning =
    visit.replaces &&
    html`<p class="goal warning">
      Your ${phase === 'ready' ? 'first' : 'next'} move replaces your saved run, score
      ${visit.replaces.score}.
    </p>`;
  if (phase === 'paused')
    return html`<p class="headline">Paused</p>
      ${warning}`;

  if (frame.people === 0) return nothing;

  const spoken = html`<p class="spoken">${cabinet.narrate?.(frame) ?? `${score} points`}</p>`;
  if (phase === 'playing') return spoken;
  // Someone with a saved run knows the goal already.
  const advice = warning ?? html`<p class="goal">${cabinet.goal(frame)}</p>`;
  return html`${advice}${spoken}`;
}

export function actions(
  cabinet: Cabinet,
  visit: Visit,
  frame: Frame,
  commands: Commands,
): TemplateResult {
  if (frame.phase === 'paused') {
    return html`<div class="buttons">
      <button class="primary" @click=${commands.resume}>Resume</button>
      <button @click=${commands.newGame}>New game</button>
      ${menuButton}
    </div>`;
  }
  if (frame.phase === 'over') {
    return html`<div class="buttons">
      <button class="primary" @click=${commands.newGame}>Play again</button>
      <button @click=${commands.replay}>Replay</button>
      <button @click=${commands.share}>Share</button>
      ${menuButton}
    </div>`;
  }
  const { run, speed } = visit.session;
  if (frame.people === 0) {
    return html`<p class="zone">The computer is playing</p>
      <div class="buttons">${speedButton(speed, commands.setSpeed)}</div>`;
  }
  const { daily, beat } = visit.request;
  if (frame.phase === 'ready' && daily) {
    return html`${cabinet.controls(frame, commands.send)}<small>Daily challenge, ${daily}</small>`;
  }
  // A score to beat belongs to the options that it was made with.
  const options =
    frame.phase === 'ready' && beat === undefined
      ? optionButtons(cabinet.game.options, run.options, commands.choose)
      : [];
  return html`${cabinet.controls(frame, commands.send)}
  ${options.length > 0 ? html`<div class="buttons">${options}</div>` : nothing}`;
}

/** The buttons in the upper right corner. */
export function corner(
  cabinet: Cabinet,
  { phase, people, hinting }: Frame,
  commands: Commands,
): unknown {
  if (phase === 'paused' || phase === 'over') return nothing;
  const hint = html`<button aria-pressed=${hinting} @click=${commands.hint}>Hint</button>`;
  return html`${cabinet.hasHints && people > 0 ? hint : nothing}
  ${phase === 'ready' ? html`<button @click=${commands.watch}>Watch</button>${menuButton}` : pauseButton(commands.pause)}`;
}
