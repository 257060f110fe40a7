import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { watch } from '../../../ui/controllers/effect';
import { LightElement } from '../../../ui/element';
import { MAX_NAME, MIN_SIDE } from '../rules/text';
import type { Desk } from './desk';
import { isWholeLevel, takeIn } from './intake';

/** The level's name and its text. Neither field is rewritten while it is being typed in. */
@customElement('level-fields')
export class LevelFields extends LightElement {
  @property({ attribute: false }) desk!: Desk;

  /** What stands in the Name field, and the tidier name that the level has from it. */
  private naming?: { readonly typed: string; readonly name: string };
  /** Whether too little of the text outlasts the present input to be the same level. */
  private isAnother = false;

  constructor() {
    super();
    watch(this, () => this.desk.changed);
    this.addEventListener('focusout', () => {
      this.naming = undefined;
      this.desk.settle();
    });
  }

  private onName({ target }: Event): void {
    const typed = (target as HTMLInputElement).value;
    this.desk.draw({ ...this.desk.board, name: typed.trim() }, 'name');
    this.naming = { typed, name: this.desk.board.name };
  }

  private beforeText(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const rest = value.slice(0, selectionStart) + value.slice(selectionEnd);
    this.isAnother = rest.trim().split('\n').length < MIN_SIDE;
    // A drop, and the clipboard of a phone's keyboard, bring text with no `paste` event.
    if (event.data && event.cancelable && isWholeLevel(event.data)) {
      event.preventDefault();
      takeIn(this.desk, event.data);
    }
  }

  private onText({ target, inputType }: InputEvent): void {
    const text = (target as HTMLTextAreaElement).value;
    const gesture = inputType?.startsWith('delete') ? 'deleting' : 'typing';
    this.desk.type({ text, isAnother: this.isAnother }, gesture);
  }

  protected override render(): TemplateResult {
    const { board, text } = this.desk;
    const name = this.naming?.name === board.name ? this.naming.typed : board.name;
    return html`<label
        >Name
        <input
          type="text"
          maxlength=${MAX_NAME}
          autocomplete="off"
          autocorrect="off"
          ?disabled=${!this.desk.hasBoard}
          .value=${live(name)}
          @input=${this.onName}
      /></label>
      <label for="level-text">Level text</label>
      <textarea
        id="level-text"
        rows="13"
        wrap="off"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        .value=${live(text)}
        @beforeinput=${this.beforeText}
        @input=${this.onText}
      ></textarea>`;
  }
}
