import { html, nothing, type TemplateResult } from 'lit';
import type { Tally } from '../../core/game';
import type { Options, OptionTable } from '../../core/options';
import { changeSettings, settings } from '../../data/settings';
import { onTap } from '../../input/press';
import { SWIPE_PX } from '../../input/stroke';
import type { Frame, Phase } from '../../play/frame';
import type { Loop } from '../../play/loop';
import type { Offer } from '../../play/modes';
import { byDevice } from '../by-device';
import type { Cabinet, Ending, Send } from '../cabinet';
import { MENU } from '../navigation';

export function stat(label: string, value: number): TemplateResult {
  return html`<p class="stat"><span>${label}</span> <b>${value}</b></p>`;
}

export const menuButton = html`<button data-go=${MENU}>Menu</button>`;

export const keyHints = (phase: Phase): TemplateResult =>
  html`<p class="keys">
    <span ?hidden=${phase === 'over'}>
      <kbd>${byDevice('P', 'P', 'Start')}</kbd> ${phase === 'paused' ? 'resume' : 'pause'}
    </span>
    <span><kbd>${byDevice('Esc', 'Esc', 'B')}</kbd> menu</span>
  </p>`;

export const muteButton = (): TemplateResult =>
  html`<button @click=${() => changeSettings({ sound: !settings().sound })}>
    ${settings().sound ? 'Mute' : 'Unmute'}
  </button>`;

/** A swipe that begins on it steers, and does not pause. */
export function pauseButton(pause: () => void): TemplateResult {
  const tap = onTap(pause);
  return html`<button
    class="pause"
    aria-label="Pause"
    data-swipe-px=${SWIPE_PX}
    @pointerdown=${tap}
    @pointermove=${tap}
    @pointerup=${tap}
    @click=${tap}
  ></button>`;
}

/** A button for each option, which steps through its values. */
export function optionButtons(
  table: OptionTable,
  options: Options,
  choose: (options: Options) => void,
): TemplateResult[] {
  return Object.entries(table).map(([name, { values }]) => {
    const chosen = values.indexOf(options[name]!);
    const next = { ...options, [name]: values[(chosen + 1) % values.length]! };
    return html`<button class="option" data-swipe-px=${3 * SWIPE_PX} @click=${() => choose(next)}>
      <small>${name}</small> ${options[name]}
      <span class="pips"
        >${values.map((_, at) => html`<i class=${at === chosen ? 'on' : ''}></i>`)}</span
      >
    </button>`;
  });
}

const SPEEDS = { speed: { values: ['x1', 'x2', 'x4', 'x8', 'x16', 'x32'], default: 'x1' } };

export function speedButton(loop: Loop): TemplateResult[] {
  return optionButtons(SPEEDS, { speed: `x${loop.speed}` }, ({ speed }) => {
    loop.speed = Number(speed!.slice(1));
  });
}

export function stats(cabinet: Cabinet, frame: Frame, send: Send, tally?: Tally): TemplateResult {
  return cabinet.stats?.(frame, send, tally) ?? stat('Score', frame.score);
}

export function result(cabinet: Cabinet, ending: Ending): TemplateResult {
  return cabinet.result?.(ending) ?? html`<p class="headline">Final score ${ending.score}</p>`;
}

export const goButton = ({ label, address }: Offer): TemplateResult =>
  html`<button data-go=${address}>${label}</button>`;

export const captionLines = (lines: readonly string[]): unknown =>
  lines.length > 0
    ? html`<p class="caption">${lines.map((line) => html`<small>${line}</small> `)}</p>`
    : nothing;

/** Very large text can outgrow the panel. Only then does a drag there scroll instead of steer. */
export function letPanelScroll(screen: Element): void {
  const panel = screen.querySelector('.panel')!;
  panel.classList.toggle('scrolls', panel.scrollHeight > panel.clientHeight + 8);
}
