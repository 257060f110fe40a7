// What the player can do on a game's screen, as data. It is drawn and bound to keys here alone.
import { html, nothing, type TemplateResult } from 'lit';
import { CONFIRM_KEYS, keyNameOf, steeringLetters } from '../input/keys';
import { SWIPE_PX } from '../input/stroke';
import type { Phase } from '../play/frame';

export interface Action {
  readonly label: string;
  run(): void;
  /** The keys that do the same, as `keyNameOf` names them. The button's hint names the first that works. */
  readonly keys?: readonly string[];
  /** Whether a held key does it again and again. */
  readonly repeats?: boolean;
  /** What the button shows where the label is too long. A screen reader still says the label. */
  readonly sign?: string;
  /** A CSS class for a button that has a look of its own. */
  readonly look?: string;
  /** Whether the action is switched on, if it is a switch. */
  readonly isOn?: boolean;
}

/** The fixed places of a screen's buttons. */
export interface Places {
  /** The first is the solid button, which has the focus. Any other is an answer to the same question. */
  readonly lead: readonly Action[];
  readonly row: readonly Action[];
  /** Above the board. */
  readonly corner: readonly Action[];
  /** Behind Options, and at a run's end behind More unless there is room for them. */
  readonly more: readonly Action[];
  /** For screen readers, where others use a key or touch the board. */
  readonly unseen: readonly Action[];
}

/** Leaves out what is undefined. An action that is named twice stands in the more prominent place. */
export function placesOf(
  wanted: Partial<Record<keyof Places, readonly (Action | undefined)[]>>,
): Places {
  const placed = new Set<Action>();
  const fill = (actions: readonly (Action | undefined)[] = []): Action[] =>
    actions.flatMap((action) =>
      action && !placed.has(action) && placed.add(action) ? action : [],
    );
  const { lead, corner, row, more, unseen } = wanted;
  return {
    lead: fill(lead),
    corner: fill(corner),
    row: fill(row),
    more: fill(more),
    unseen: fill(unseen),
  };
}

export const allIn = ({ lead, row, corner, more, unseen }: Places): Action[] =>
  [lead, row, corner, more, unseen].flat();

/** A letter that lies where a steering key does, as Z on AZERTY, steers and is not named. */
function hintedKey({ keys }: Action): string | undefined {
  const key = keys?.find((one) => /^(\w+\+)*[a-z]$/.test(one) && !steeringLetters().includes(one));
  return key?.replace(/\b\w/g, (initial) => initial.toUpperCase());
}

/** From a run's start the thumb is busy: a swipe that begins on a button steers, and does not press it. */
function button(action: Action, isMidRun: boolean, place?: 'primary' | 'unseen'): TemplateResult {
  const { label, sign, look = '', isOn } = action;
  const key = hintedKey(action);
  return html`<button
    class="${place === 'primary' ? place : ''} ${look}"
    tabindex=${place === 'unseen' ? -1 : nothing}
    aria-label=${sign === undefined ? nothing : label}
    aria-pressed=${isOn ?? nothing}
    aria-keyshortcuts=${key?.replace('Ctrl', 'Control') ?? nothing}
    title=${key ? `${label} (${key})` : nothing}
    data-swipe-px=${isMidRun ? SWIPE_PX : nothing}
    @click=${() => action.run()}
  >
    ${sign ?? label}
  </button>`;
}

export const buttonsFor = (actions: readonly Action[], isMidRun = false): TemplateResult[] =>
  actions.map((action) => button(action, isMidRun));

export const leadButtons = (lead: readonly Action[]): TemplateResult[] =>
  lead.map((action, at) => button(action, false, at === 0 ? 'primary' : undefined));

/** The buttons under the board, followed by those of the options. */
export function buttonRows(
  { lead, row, unseen }: Places,
  phase: Phase,
  optionButtons: readonly TemplateResult[],
): unknown {
  if (lead.length + row.length + optionButtons.length === 0) return nothing;
  return html`<div class="buttons">
      ${leadButtons(lead)} ${buttonsFor(row, phase !== 'paused' && phase !== 'over')}
      ${optionButtons}
    </div>
    ${unseen[0] && html`<div class="spoken">${unseen.map((one) => button(one, true, 'unseen'))}</div>`}`;
}

/** What a key does, if it belongs to one of the actions. Enter and Space belong to a focused button. */
export function answerTo(
  event: KeyboardEvent,
  actions: readonly Action[],
): (() => void) | undefined {
  const key = keyNameOf(event);
  if (CONFIRM_KEYS.includes(key) && event.target instanceof HTMLButtonElement) return undefined;
  const action = actions.find(({ keys }) => keys?.includes(key));
  if (!action) return undefined;
  return () => {
    if (action.repeats || !event.repeat) action.run();
  };
}

/** The same action from inside a dialog, which closes first. */
export const closingDialog = ({ label, run }: Action): Action => ({
  label,
  run() {
    document.querySelector('dialog')!.close();
    run();
  },
});
