// Pieces that the play screen and the replay screen share.
import { html, nothing, type TemplateResult } from 'lit';
import { type Options, type OptionTable, valueWords } from '../../core/options';
import type { Frame, Phase } from '../../play/frame';
import type { Loop } from '../../play/loop';
import { byDevice } from '../by-device';
import type { GameEnd, Words } from '../cabinet';

export function stat(label: string, value: number): TemplateResult {
  return html`<p class="stat"><span>${label}</span> <b>${value}</b></p>`;
}

/** A score needs no label but for a screen reader. */
export const scoreFigure = ({ score }: Frame): TemplateResult =>
  html`<p class="stat"><span class="spoken">Score</span> <b>${score}</b></p>`;

export const keyHints = (phase: Phase): TemplateResult =>
  html`<p class="keys">
    <span ?hidden=${phase === 'over'}>
      <kbd>${byDevice('P', 'P', 'Start')}</kbd> ${phase === 'paused' ? 'resume' : 'pause'}
    </span>
    <span><kbd>${byDevice('Esc', 'Esc', 'B')}</kbd> menu</span>
  </p>`;

/** A button for each option, which steps through its values. */
export function optionButtons(
  table: OptionTable,
  options: Options,
  choose: (options: Options) => void,
): TemplateResult[] {
  return Object.entries(table).map(([name, { values }]) => {
    const chosen = values.indexOf(options[name]!);
    const next = { ...options, [name]: values[(chosen + 1) % values.length]! };
    return html`<button class="option" @click=${() => choose(next)}>
      <small>${name}</small> ${valueWords(table, name, options[name]!)}
    </button>`;
  });
}

const SPEEDS = { speed: { values: ['x1', 'x2', 'x4', 'x8', 'x16', 'x32'], default: 'x1' } };

export function speedButton(loop: Loop): TemplateResult[] {
  return optionButtons(SPEEDS, { speed: `x${loop.speed}` }, ({ speed }) => {
    loop.speed = Number(speed!.slice(1));
  });
}

/** A result that is a number is shown as a banner. Where that has room, its headline is only spoken. */
export function resultLines(words: Words, end: GameEnd): TemplateResult {
  const [headline, ...more] = words.result(end);
  const figure = words.figure(end);
  return html`${figure?.picture}
    <p class="headline">${headline}</p>
    <div class="under-result">
      ${figure?.unit && html`<b aria-hidden="true" data-sign=${figure.unit}></b>`}
      ${more.map((line) => html`<p>${line}</p>`)}
    </div>`;
}

export const captionLines = (lines: readonly string[]): unknown =>
  lines.length > 0
    ? html`<p class="caption">${lines.map((line) => html`<small>${line}</small> `)}</p>`
    : nothing;

/** Very large text can outgrow the panel. Only then does a drag on the panel scroll instead of steer. */
export function letPanelScroll(screen: Element): void {
  const panel = screen.querySelector('.panel')!;
  panel.classList.toggle('scrolls', panel.scrollHeight > panel.clientHeight + 8);
}
