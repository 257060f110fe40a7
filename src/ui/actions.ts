// What the player can do on a game's screen, as data. It is drawn and bound to keys here alone.
import { html, nothing, type TemplateResult } from 'lit';
import { CONFIRM_KEYS, keyOf, steeringLetters } from '../input/keys';
import { SWIPE_PX } from '../input/stroke';

export interface Action {
  readonly label: string;
  /**
   * Where its button stands. The one `primary` action has the focus, and shares its row with any
   * `secondary` ones. A `review` looks back on the run, and the `corner` is above the board.
   * What is `more` goes behind a button of that name, unless there is room for it.
   * An `unseen` button is for screen readers, where others use a key or touch the board.
   */
  readonly rank: 'primary' | 'secondary' | 'usual' | 'review' | 'corner' | 'more' | 'unseen';
  run(): void;
  /** The keys that do the same, as `keyOf` names them. The button's hint names the first that works. */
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

/** A letter that lies where a steering key does, as Z on AZERTY, steers and is not named. */
function hintedKey({ keys }: Action): string | undefined {
  const key = keys?.find((one) => /^(\w+\+)*[a-z]$/.test(one) && !steeringLetters().includes(one));
  return key?.replace(/\b\w/g, (initial) => initial.toUpperCase());
}

/** During a run the thumb is busy: a swipe that begins on a button steers, and does not press it. */
function button(action: Action, isMidRun: boolean): TemplateResult {
  const { label, rank, sign, look = '', isOn } = action;
  const key = hintedKey(action);
  return html`<button
    class="${rank === 'primary' || rank === 'review' ? rank : ''} ${look}"
    tabindex=${rank === 'unseen' ? -1 : nothing}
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

export const ranked = (actions: readonly Action[], ...ranks: Action['rank'][]): Action[] =>
  actions.filter(({ rank }) => ranks.includes(rank));

/** The buttons under the board, in the order of the actions. The option buttons follow them. */
export function buttonRows(
  actions: readonly Action[],
  isMidRun: boolean,
  optionButtons: readonly TemplateResult[],
): unknown {
  const inRows = ranked(actions, 'primary', 'secondary', 'usual');
  if (inRows.length + optionButtons.length === 0) return nothing;
  const unseen = ranked(actions, 'unseen');
  const onward = ranked(inRows, 'primary', 'secondary');
  const onwardAt = onward[0] ? inRows.indexOf(onward[0]) : inRows.length;
  const usual = (part: Action[]): unknown => buttonsFor(ranked(part, 'usual'), isMidRun);
  return html`${buttonsFor(ranked(actions, 'review'))}
    <div class="buttons">
      ${usual(inRows.slice(0, onwardAt))}
      ${onward[0] && html`<div class="buttons onward">${buttonsFor(onward)}</div>`}
      ${usual(inRows.slice(onwardAt))} ${optionButtons}
    </div>
    ${unseen[0] && html`<div class="spoken">${buttonsFor(unseen)}</div>`}`;
}

/** What a key does, if it belongs to one of the actions. Enter and Space belong to a focused button. */
export function answerTo(
  event: KeyboardEvent,
  actions: readonly Action[],
): (() => void) | undefined {
  const key = keyOf(event);
  if (CONFIRM_KEYS.includes(key) && event.target instanceof HTMLButtonElement) return undefined;
  const action = actions.find(({ keys }) => keys?.includes(key));
  if (!action) return undefined;
  return () => {
    if (action.repeats || !event.repeat) action.run();
  };
}
