import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { BadInput, NeedsUpdate } from '../../core/bad-input';
import { holdsExport, isExportAlone } from '../../data/backup/check';
import { importText } from '../../data/backup/import';
import type { Portable } from '../../data/backup/portable';
import { readInOneGo } from '../../data/collection';
import { storeChanged } from '../../data/store';
import { inSlices, type Pacing } from '../../platform/slices';
import { runPageOf } from '../../play/address';
import { checkLength, linksIn } from '../../play/pasted';
import { storeChat } from '../../play/pasted-chat';
import { linkIn } from '../../play/run-links';
import { watch, whileConnected } from '../controllers/effect';
import { LightElement } from '../element';
import { type Listing, rulesOfAll } from '../listing';
import { emit, FRIENDS, OPEN_LINK } from '../navigation';
import { progressBar, reportProblem } from '../problems';
import { reportRows, reportWords } from './chat-report';
import { page } from './page';

const NO_LINK = 'There is no link of ASCII Arcade in this text.';
const DATA_LEFT = " It also holds someone's data, which is taken only if you paste it by itself.";
const NO_CLIPBOARD = 'The browser did not allow that. Paste into the field instead.';

/** Takes what another app has shared to this one out of the address, so that it is opened only once. */
function takeSharedText(): string {
  const query = new URLSearchParams(location.search);
  const text = ['title', 'text', 'url'].flatMap((name) => query.get(name) ?? []).join(' ');
  if (text) history.replaceState(history.state, '', location.pathname + location.hash);
  return text;
}

/** Refuses a link here, where another can be pasted. One from a newer release passes, since its screen fetches the update. */
function checkLink(address: string): void {
  try {
    if (runPageOf(address)) linkIn(address);
  } catch (error) {
    if (!(error instanceof NeedsUpdate)) throw error;
  }
}

/** Takes a link, a whole chat or the player's data. On iOS, these reach the installed app only here. */
@customElement('link-screen')
export class LinkScreen extends LightElement {
  @property({ attribute: false }) games!: readonly Listing[];
  @property({ attribute: false }) collections!: readonly Portable[];
  @property({ attribute: false }) pastesAtOnce?: boolean;

  @state() private report = '';
  @state() private rows?: () => unknown;
  /** The share of the text that has been read, while that goes on. */
  @state() private progress?: number;
  /** The latest reading. */
  private work?: AbortController;

  constructor() {
    super();
    watch(this, () => storeChanged);
    whileConnected(this, (signal) => {
      document.addEventListener('paste', (event) => this.onPaste(event), { signal });
      return () => this.work?.abort();
    });
  }

  private async openLinks(text: string, pacing: Pacing): Promise<string> {
    const links = await inSlices(linksIn(text), pacing);
    const [first, ...more] = links.addresses;
    const aside = holdsExport(text) ? DATA_LEFT : '';
    if (!first) throw links.faults[0] ?? new BadInput(NO_LINK + aside);
    if (more.length + links.faults.length === 0 && !aside) {
      checkLink(first);
      emit(this, 'navigate', { address: first });
      return '';
    }
    const rules = await rulesOfAll(this.games.filter(({ card }) => card.puzzle));
    const report = await inSlices(storeChat(rules, links), pacing);
    this.rows = reportRows(report);
    return reportWords(report) + aside;
  }

  private async importData(text: string, pacing: Pacing): Promise<string> {
    const rules = await rulesOfAll(this.games);
    return importText(text, this.collections, rules, pacing);
  }

  /** Each text is read by itself, in place of any before it. Only the player's own paste may bring data. */
  private async read(text: string, { takesData = true } = {}): Promise<void> {
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const pacing = { signal, onProgress: (share: number) => (this.progress = share) };
    [this.report, this.rows] = ['Reading...', undefined];
    try {
      checkLength(text);
      const isData = takesData && isExportAlone(text);
      this.report = await (isData ? this.importData(text, pacing) : this.openLinks(text, pacing));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof BadInput)) reportProblem(error);
      this.report = error instanceof BadInput ? error.message : 'The text could not be read.';
    }
    this.progress = undefined;
  }

  private get field(): HTMLInputElement {
    return this.querySelector('input')!;
  }

  private onSubmit(event: Event): void {
    event.preventDefault();
    if (this.field.value.trim()) void this.read(this.field.value);
    this.field.select();
  }

  /** A paste never enters the field, which would take seconds to lay out a long chat. */
  private onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    this.field.value = '';
    void this.read(event.clipboardData!.getData('text/plain'));
  }

  private async paste(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text !== undefined) return this.read(text);
    this.report = NO_CLIPBOARD;
    this.field.focus();
  }

  protected override firstUpdated(): void {
    const shared = takeSharedText();
    this.querySelector<HTMLElement>('.primary')!.focus();
    if (shared) void this.read(shared, { takesData: false });
    if (!this.pastesAtOnce) return;
    // Without its snapshot, a reload does not paste again.
    emit(this, 'remember', { address: OPEN_LINK });
    void this.paste();
  }

  protected override render(): TemplateResult {
    // A new element is announced even if it has the words of the last one.
    const report = keyed(this.work, html`<span>${this.report}</span>`);
    return page(
      'Open link',
      html`<form class="paste" @submit=${this.onSubmit}>
          <label for="link">Paste a link, a whole chat, or your data from another browser</label>
          <button type="button" class="primary" @click=${this.paste}>Paste</button>
          <input
            id="link"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
          />
          <button>Open</button>
          <p class="report" role="alert">${report}</p>
          ${progressBar('Read', this.progress)}
        </form>
        ${this.rows && readInOneGo(this.rows)}`,
      html`<button data-go=${FRIENDS}>Friends</button>`,
    );
  }
}
