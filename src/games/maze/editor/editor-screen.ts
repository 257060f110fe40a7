import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { storeChanged } from '../../../data/store';
import { keyNameOf } from '../../../input/keys';
import { onInterruption } from '../../../platform/screen';
import { Effect, watch, whileConnected } from '../../../ui/controllers/effect';
import { showDialog } from '../../../ui/dialog';
import { PageElement } from '../../../ui/element';
import { emit, type Route } from '../../../ui/navigation';
import { page } from '../../../ui/pages/page';
import { reportProblem } from '../../../ui/problems';
import type { Screen } from '../../../ui/screen';
import { draftAt, LIST } from '../addresses';
import { WALL } from '../../snakes/rules/glyphs';
import { isEndless } from '../rules/level';
import type { Desk } from './desk';
import './editor.css';
import { copyLevel, shareLevel } from './handover';
import { isWholeLevel, pasteLevel, takeIn } from './intake';
import './level-canvas';
import './level-fields';
import { deskAt, wayBackTo } from './opening';
import { palette } from './palette';
import { Solving } from './solving';
import { status } from './status';
import { draftButtons, sizeButtons } from './tools';

export function editorScreen(route: Route): Screen {
  const desk = deskAt(route);
  return {
    title: 'Editor',
    content: html`<editor-screen .desk=${desk}></editor-screen>`,
    leave: () => desk.putAway(),
  };
}

/** Safari refuses more than 100 changes to the history in 30 s, so typing has to pause first. */
const TYPING_PAUSE_MS = 350;

const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('textarea, select, [type=text]');

const STEP_KEYS: Record<string, 'undo' | 'redo'> = {
  'ctrl+z': 'undo',
  'ctrl+shift+z': 'redo',
  'ctrl+y': 'redo',
};

/** Outside a field, a bare `z` does what Ctrl+Z does. */
function undoOrRedo(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = keyNameOf(event);
  if (key === 'z' && !isInField(event)) return event.shiftKey ? 'redo' : 'undo';
  return STEP_KEYS[key];
}

@customElement('editor-screen')
export class EditorScreen extends PageElement {
  @property({ attribute: false }) desk!: Desk;

  @state() private brush = WALL;
  private readonly solving = new Solving(this, () => this.desk);

  constructor() {
    super();
    watch(this, () => this.desk.changed);
    watch(this, () => storeChanged);
    whileConnected(this, (signal) => {
      addEventListener('keydown', (event) => this.onKey(event), { signal, capture: true });
      addEventListener('paste', (event) => this.onPaste(event), { signal });
      onInterruption(() => {
        this.desk.settle();
        this.remember();
      }, signal);
    });
    new Effect(
      this,
      () => this.desk.typed ?? wayBackTo(this.desk).address,
      () => {
        if (!this.desk.typed) return this.remember();
        const timer = setTimeout(() => this.remember(), TYPING_PAUSE_MS);
        return () => clearTimeout(timer);
      },
    );
  }

  private remember(): void {
    emit(this, 'remember', wayBackTo(this.desk));
  }

  private onKey(event: KeyboardEvent): void {
    if (document.querySelector('dialog')) return;
    const way = undoOrRedo(event);
    if (way) {
      event.preventDefault();
      this.desk.go(way);
    } else if (event.key === 'Escape' && isInField(event)) {
      // Anywhere else, Esc leads to the menu.
      event.stopPropagation();
      if (!event.isComposing) (event.target as HTMLElement).blur();
    }
  }

  private onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain');
    if (!pasted || document.querySelector('dialog')) return;
    if (isInField(event) && !isWholeLevel(pasted)) return;
    event.preventDefault();
    takeIn(this.desk, pasted);
  }

  private play(): void {
    const { desk } = this;
    if (desk.problems[0]) {
      showDialog(`This level cannot be played yet. ${desk.problems[0].words}`);
      return;
    }
    desk.save();
    this.remember();
    emit(this, 'navigate', { address: draftAt(desk.id, isEndless(desk.board)) });
  }

  private stepButton(way: 'undo' | 'redo', label: string, keys: string): TemplateResult {
    return html`<button
      aria-keyshortcuts=${keys}
      aria-disabled=${!this.desk.can(way)}
      @click=${() => this.desk.go(way)}
    >
      ${label}
    </button>`;
  }

  protected override willUpdate(): void {
    this.desk.catchUp();
  }

  protected override render(): TemplateResult {
    const { desk, brush } = this;
    return page(
      'Editor',
      html`<div class="buttons handover">
          <button @click=${() => pasteLevel(desk)}>Paste</button>
          <button @click=${() => copyLevel(desk)}>Copy text</button>
          <button @click=${() => shareLevel(desk, () => this.play()).catch(reportProblem)}>
            Share
          </button>
        </div>
        <level-canvas .desk=${desk} .brush=${brush}></level-canvas>
        <div class="editor">
          ${palette(brush, (glyph) => (this.brush = glyph))} ${sizeButtons(desk)}
          <level-fields .desk=${desk}></level-fields>
          ${draftButtons(desk)}
        </div>`,
      html`<button data-go=${LIST}>Levels</button>
        ${this.stepButton('undo', 'Undo', 'Z Control+Z')}
        ${this.stepButton('redo', 'Redo', 'Shift+Z Control+Shift+Z')}
        <button class="primary" @click=${this.play}>Play</button>
        ${status(desk, this.solving)}`,
    );
  }
}
