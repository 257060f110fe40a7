import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { importFile } from '../../data/backup/import';
import type { Portable } from '../../data/backup/portable';
import { today } from '../../data/day';
import { saveFile } from '../../platform/files';
import { isInsideAnotherApp } from '../../platform/install';
import { isLoadFailure } from '../../platform/updates';
import { whileConnected } from '../controllers/effect';
import { LightElement } from '../element';
import { type Listing, rulesOfAll } from '../listing';
import { progressBar, reportProblem } from '../problems';
import { copyOwnData, ownData } from './own-data';

const WHERE_TO_PASTE = 'In your other browser or app, choose Friends, Open link and Paste.';
const MAY_NOT_SAVE = 'A chat app may not save files. If none has come, use Copy my data.';

/** Export, Import and Copy my data. */
@customElement('backup-panel')
export class BackupPanel extends LightElement {
  @property({ attribute: false }) games!: readonly Listing[];
  @property({ attribute: false }) collections!: readonly Portable[];

  @state() private report = '';
  /** The share of a file that has been checked, while that goes on. */
  @state() private progress?: number;
  private presence?: AbortSignal;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.presence = signal;
    });
  }

  private async write(): Promise<void> {
    const { text, omission } = ownData(this.collections);
    const file = new File([text], `ascii-arcade-${today()}.json`, { type: 'application/json' });
    const words = isInsideAnotherApp() ? MAY_NOT_SAVE : `Exported ${file.name}.`;
    this.report = (await saveFile(file)) ? words + omission : '';
  }

  private async copy(): Promise<void> {
    const { isCopied, omission } = await copyOwnData(this.collections);
    this.report = (isCopied ? 'Your data is copied. ' : '') + WHERE_TO_PASTE + omission;
  }

  private async read(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.report = 'Checking the file...';
    try {
      const rules = await rulesOfAll(this.games);
      this.report = await importFile(file, this.collections, rules, {
        signal: this.presence,
        onProgress: (share) => (this.progress = share),
      });
    } catch (error) {
      if (isLoadFailure(error)) reportProblem(error);
      const cause = error instanceof BadInput ? error.message : 'The file could not be read.';
      this.report = `${cause} Nothing was changed.`;
    }
    this.progress = undefined;
    // An emptied field reports a change even if the same file is chosen again.
    input.value = '';
  }

  protected override render(): TemplateResult {
    return html`<div class="buttons">
        <button @click=${this.write}>Export</button>
        <button
          ?disabled=${this.progress !== undefined}
          @click=${() => this.querySelector('input')!.click()}
        >
          Import
        </button>
        <button @click=${this.copy}>Copy my data</button>
        <input type="file" hidden @change=${this.read} />
      </div>
      <p class="report" role="status">${this.report}</p>
      ${progressBar('Checked', this.progress)}`;
  }
}
