// The buttons that show a course's best route, and ask first.
import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from '../../core/run';
import { hasSeenRoute } from '../../data/courses';
import { addressOf } from '../../play/address';
import { lessonOn } from '../../play/practice-mode';
import type { Visit } from '../../play/visit';
import { showDialog } from '../../ui/dialog';
import { emit } from '../../ui/navigation';
import type { Aloft, Cost } from './rules/game';

const WARNING =
  'This shows the best route. After that, any try at this course is assisted, also one under way: it earns no medal and sets no record. What you have earned stays.';

function spoiler(label: string, run: Run, address: () => string): TemplateResult {
  function onClick({ currentTarget: button }: Event): void {
    const go = (): void => emit(button!, 'navigate', { address: address() });
    if (hasSeenRoute(run)) return go();
    const dialog = showDialog(
      WARNING,
      html`<button class="primary" @click=${() => (dialog.close(), go())}>Show me</button>`,
    );
  }
  return html`<button class="spoiler" @click=${onClick}>${label}</button>`;
}

/** Before a course of the player's own, the computer gets another one, which spoils nothing. */
export function watchButton({ run, mode, loop }: Visit): TemplateResult | undefined {
  if (mode.isWatched || (mode.seed === undefined && loop.phase !== 'over')) return undefined;
  // Beside Race there is room for it only at the end.
  if (loop.phase === 'ready' && mode.race?.(run.options)) return html``;
  return spoiler('Watch', run, () => addressOf(run.game, { seed: run.seed, autopilot: true }));
}

function costWords(cost: Cost): string {
  if (cost === 'fatal') return 'led to the crash';
  return cost === 1 ? 'cost a star' : `cost ${cost} stars`;
}

/** The turn that mattered most: a fatal one, or else the first that cost anything. */
export function lessonButton({ run, loop }: Visit): unknown {
  const { costs } = loop.frame.view as Aloft;
  const at = costs.includes('fatal') ? costs.indexOf('fatal') : costs.findIndex(Boolean);
  if (at < 0) return nothing;
  return spoiler(`Turn ${at + 1} ${costWords(costs[at]!)}`, run, () => lessonOn(run, at + 1));
}
