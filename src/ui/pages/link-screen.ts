import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { friendWho, type Sender } from '../../data/friends/friends';
import { storeChanged } from '../../data/store';
import { inSlices } from '../../platform/slices';
import { addressIn } from '../../play/pasted';
import { type ChatReport, codesIn, storeChat } from '../../play/pasted-chat';
import { isWeekCode } from '../../play/week-links';
import { watch, whileConnected } from '../controllers/effect';
import { LightElement } from '../element';
import { befriend } from '../friends/adding';
import { type Listing, rulesOfAll } from '../listing';
import { emit, FRIENDS } from '../navigation';
import { reportProblem } from '../problems';
import { page } from './page';

/** Takes what another app has shared to this one out of the address, so that it is opened only once. */
function takeSharedText(): string {
  const query = new URLSearchParams(location.search);
  const text = ['title', 'text', 'url'].flatMap((name) => query.get(name) ?? []).join(' ');
  if (text) history.replaceState(history.state, '', location.pathname + location.hash);
  return text;
}

const SORTS: Readonly<Record<keyof ChatReport['counts'], string>> = {
  new: 'new',
  known: 'already known',
  stranger: 'from strangers',
  damaged: 'damaged',
  newer: 'from a newer release',
  other: 'with no daily puzzle',
};

function reportWords({ counts }: ChatReport): string {
  const sorts = Object.entries(SORTS) as [keyof typeof SORTS, string][];
  const total = sorts.reduce((sum, [sort]) => sum + counts[sort], 0);
  const parts = sorts.flatMap(([sort, words]) => (counts[sort] ? `${counts[sort]} ${words}` : []));
  return `${total} links: ${parts.join(', ')}.`;
}

const strangerRow = (person: Sender): TemplateResult =>
  html`<div class="row">
    <bdi>${person.name || 'A friend'}</bdi>
    ${friendWho(person) ? html`<span class="good">Added</span>` : html`<button @click=${() => befriend(person)}>Add friend</button>`}
  </div>`;

/** Opens a pasted link, or stores the results in a pasted chat. On iOS, links reach the installed app only here. */
@customElement('link-screen')
export class LinkScreen extends LightElement {
  @property({ attribute: false }) games!: readonly Listing[];

  @state() private report = '';
  @state() private strangers: readonly Sender[] = [];
  /** The reading that is under way. */
  private work?: AbortController;

  constructor() {
    super();
    watch(this, () => storeChanged);
    whileConnected(this, () => () => this.work?.abort());
  }

  private async storeAll(codes: readonly string[], signal: AbortSignal): Promise<void> {
    this.report = `Reading ${codes.length} links...`;
    const rules = await rulesOfAll(this.games.filter(({ card }) => card.puzzle));
    const report = await inSlices(storeChat(rules, codes), { signal });
    this.report = reportWords(report);
    this.strangers = report.strangers;
  }

  private async open(event?: Event): Promise<void> {
    event?.preventDefault();
    this.work?.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    const text = this.querySelector('input')!.value;
    this.strangers = [];
    try {
      const codes = codesIn(text);
      const isChat = new Set(codes).size > 1 && codes.some(isWeekCode);
      if (isChat) await this.storeAll(codes, signal);
      else emit(this, 'navigate', { address: addressIn(text) });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof BadInput)) reportProblem(error);
      this.report = error instanceof BadInput ? error.message : 'The links could not be read.';
    }
  }

  protected override firstUpdated(): void {
    const input = this.querySelector('input')!;
    // A field of one line would drop the line breaks, and so join a link to the next word.
    input.value = takeSharedText().replace(/\s+/g, ' ');
    input.focus();
    if (input.value) void this.open();
  }

  protected override render(): TemplateResult {
    return page(
      'Open link',
      html`<form class="paste" @submit=${this.open}>
          <label for="link">Paste a link, or a whole chat</label>
          <input
            id="link"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
          />
          <button class="primary">Open</button>
          <p class="report" role="alert">${this.report}</p>
        </form>
        ${this.strangers[0] && html`<div class="sheet">${this.strangers.map(strangerRow)}</div>`}`,
      html`<button data-go=${FRIENDS}>Friends</button>`,
    );
  }
}
