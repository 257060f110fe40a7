import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { MAX_LEVEL_TEXT } from '../../../core/run';
import { storeChanged } from '../../../data/store';
import { readFile } from '../../../platform/files';
import { readAddress } from '../../../play/address';
import '../../../ui/app-notices';
import { Effect, watch, whileConnected } from '../../../ui/controllers/effect';
import { showDialog } from '../../../ui/dialog';
import { PageElement } from '../../../ui/element';
import { emit, type Route } from '../../../ui/navigation';
import { page } from '../../../ui/pages/page';
import { reportProblem } from '../../../ui/problems';
import type { Screen } from '../../../ui/screen';
import { draftAt, editorAt, LIST, NEW_DRAFT } from '../addresses';
import { allDrafts, draft, removeDraft, storedDraft } from '../drafts';
import { rowsOf, WALL } from '../rules/board';
import { LEVELS } from '../rules/game';
import { isEndless } from '../rules/level';
import { MAX_NAME, readSketch, TOO_LONG } from '../rules/text';
import { Desk } from './desk';
import './editor.css';
import { EMPTY_ROOM, resize } from './edits';
import { copyLevel, shareLevel } from './handover';
import './level-canvas';
import { palette } from './palette';

/** It outlasts the screen, so that Undo still works after Play. */
let lastDesk: Desk | undefined;

function deskFor(id: string | null): Desk {
  if (id === NEW_DRAFT) return new Desk();
  const stored = id
    ? { id, text: storedDraft(id).text }
    : allDrafts().find(({ changed }) => changed > 0);
  const isOpen = lastDesk?.id === stored?.id && lastDesk?.text === stored?.text;
  return isOpen && lastDesk ? lastDesk : new Desk(stored);
}

export function editorScreen({ address }: Route): Screen {
  lastDesk = deskFor(readAddress(address).query.get('draft'));
  return { title: 'Editor', content: html`<editor-screen .desk=${lastDesk}></editor-screen>` };
}

/** No encoding of a text within the limit is longer. */
const MAX_FILE_BYTES = 4 * MAX_LEVEL_TEXT;

const STARTS = [
  { label: 'An empty room', text: EMPTY_ROOM },
  ...LEVELS.map(({ text }, at) => ({ label: `${at + 1} ${readSketch(text).name}`, text })),
];

@customElement('editor-screen')
export class EditorScreen extends PageElement {
  @property({ attribute: false }) desk!: Desk;

  @state() private brush = WALL;
  /** Whether the text that is being entered takes the place of all that was there. */
  private isReplacing = false;

  constructor() {
    super();
    watch(this, () => this.desk.changed);
    watch(this, () => storeChanged);
    whileConnected(this, () => storeChanged.subscribe(() => this.desk.catchUp()));
    // A reload, and Back from playing, come to this draft.
    new Effect(
      this,
      () => draft(this.desk.id).read() && editorAt(this.desk.id),
      (address) => {
        if (address) emit(this, 'remember', { address });
      },
    );
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  private onKey(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches('textarea, select, [type=text]');
    if (isTyping || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    this.desk.undo();
  }

  /** A sound level is kept at once, and a faulty one from its first edit. */
  private takeIn(text: string): void {
    this.desk.begin(text);
    if (this.desk.problems.length === 0) this.desk.save();
  }

  private onText({ target }: Event): void {
    const field = target as HTMLTextAreaElement;
    if (this.isReplacing) this.takeIn(field.value);
    else this.desk.write(field.value, field);
    // Text of several lines may arrive as several events.
    this.isReplacing = false;
  }

  private beforeText({ target }: Event): void {
    const { value, selectionStart, selectionEnd } = target as HTMLTextAreaElement;
    this.isReplacing = (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
  }

  private async onFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file && file.size > MAX_FILE_BYTES) showDialog(TOO_LONG);
    else if (file)
      await readFile(file).then(
        (text) => this.takeIn(text),
        () => showDialog('The file could not be read.'),
      );
    // So that choosing the same file again is a change.
    input.value = '';
    this.querySelector('.problems')!.scrollIntoView({ block: 'center' });
  }

  private onStart({ target }: Event): void {
    const select = target as HTMLSelectElement;
    const start = STARTS[select.selectedIndex - 1];
    if (start) this.desk.begin(start.text);
  }

  private play(): void {
    const { desk } = this;
    if (desk.problems[0])
      return void showDialog(`This level cannot be played yet. ${desk.problems[0].words}`);
    desk.save();
    emit(this, 'remember', { address: editorAt(desk.id) });
    emit(this, 'navigate', { address: draftAt(desk.id, isEndless(desk.sketch)) });
  }

  private askToDelete(): void {
    const remove = (): void => {
      dialog.close();
      removeDraft(this.desk.id);
      emit(this, 'remember', { address: editorAt(NEW_DRAFT) });
      emit(this, 'navigate', { address: LIST });
    };
    const dialog = showDialog(
      'Delete this level and its best run from this device?',
      html`<button @click=${remove}>Delete level</button>`,
    );
  }

  private stepper(side: 'columns' | 'rows', size: number): TemplateResult {
    const { desk } = this;
    const button = (by: 1 | -1): TemplateResult =>
      html`<button
        aria-label="${by > 0 ? 'More' : 'Fewer'} ${side}"
        data-sign=${by > 0 ? '+' : '-'}
        @click=${() => desk.draw(resize(desk.sketch, side, by))}
      ></button>`;
    return html`<div class="stepper">
      ${button(-1)}<span>${size} <small>${side}</small></span
      >${button(1)}
    </div>`;
  }

  /** The first in words. All are marked on the board. */
  private problems(): TemplateResult {
    const { problems, sketch, isSaved } = this.desk;
    const [first, ...more] = problems;
    if (!first)
      return html`<p class="good">
        Ready to play${isEndless(sketch) ? ', and endless: it has no food or exit' : ''}.
      </p>`;
    return html`<p class="warning">
      <span>${first.words}</span> ${more.length > 0 ? `And ${more.length} more.` : ''}
      ${isSaved ? '' : 'This text is not saved.'}
    </p>`;
  }

  private fields(): TemplateResult {
    const { desk } = this;
    const rename = ({ target }: Event): void =>
      desk.draw({ ...desk.sketch, name: (target as HTMLInputElement).value.trim() }, target);
    return html`<label
        >Name <input type="text" maxlength=${MAX_NAME} .value=${desk.sketch.name} @input=${rename}
      /></label>
      <select aria-label="Start from" @change=${this.onStart}>
        <option>Start from...</option>
        ${STARTS.map(({ label }) => html`<option>${label}</option>`)}
      </select>
      <div class="buttons">
        <button @click=${() => shareLevel(desk).catch(reportProblem)}>Share</button>
        <button @click=${() => copyLevel(desk)}>Copy text</button>
        <button @click=${() => this.querySelector<HTMLElement>('[type=file]')!.click()}>
          Open file
        </button>
        ${draft(desk.id).read() ? html`<button @click=${this.askToDelete}>Delete</button>` : nothing}
        <input type="file" hidden @change=${this.onFile} />
      </div>
      <label for="level-text">Level text</label>
      <textarea
        id="level-text"
        rows=${Math.min(20, rowsOf(desk.sketch) + 2)}
        wrap="off"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        .value=${live(desk.text)}
        @beforeinput=${this.beforeText}
        @input=${this.onText}
      ></textarea>`;
  }

  protected override render(): TemplateResult {
    const { desk, brush } = this;
    return page(
      'Editor',
      html`<div class="editor">
        <div class="easel">
          <level-canvas .desk=${desk} .brush=${brush}></level-canvas>
          <div class="problems" role="status">${this.problems()}</div>
        </div>
        <div class="tools">
          ${palette(brush, (glyph) => (this.brush = glyph))}
          <div class="buttons">
            ${this.stepper('columns', desk.sketch.columns)}${this.stepper('rows', rowsOf(desk.sketch))}
          </div>
          ${this.fields()}
        </div>
      </div>`,
      html`<button data-go=${LIST}>Levels</button>
        <button aria-keyshortcuts="z" aria-disabled=${!desk.canUndo} @click=${() => desk.undo()}>
          Undo
        </button>
        <button class="primary" @click=${this.play}>Play</button>`,
    );
  }
}
