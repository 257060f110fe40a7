import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { counted } from '../../core/plural';
import { exportAll } from '../../data/backup/export';
import { importFile } from '../../data/backup/import';
import { today } from '../../data/day';
import { ensureOwnId } from '../../data/friends/me';
import { saveFile } from '../../platform/files';
import { isLoadFailure } from '../../platform/updates';
import { whileConnected } from '../controllers/effect';
import { LightElement } from '../element';
import { collectionsOf, type Listing, rulesOfAll } from '../listing';
import { reportProblem } from '../problems';

/** Export and Import. */
@customElement('backup-panel')
export class BackupPanel extends LightElement {
  @property({ attribute: false }) games!: readonly Listing[];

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
    // With the id in the file, the device that imports it is the same player to friends.
    ensureOwnId();
    const { text, leftOut } = exportAll(collectionsOf(this.games));
    const file = new File([text], `ascii-arcade-${today()}.json`, { type: 'application/json' });
    const omission =
      leftOut > 0 ? ` Left out as too long: ${counted(leftOut, 'run', 'runs')}.` : '';
    this.report = (await saveFile(file)) ? `Exported ${file.name}.${omission}` : '';
  }

  private async read(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.report = 'Checking the file...';
    try {
      const rules = await rulesOfAll(this.games);
      this.report = await importFile(file, collectionsOf(this.games), rules, {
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
        <input type="file" hidden @change=${this.read} />
      </div>
      <p class="report" role="status">${this.report}</p>
      ${this.progress === undefined ? nothing : html`<progress aria-label="Checked" value=${this.progress}></progress>`}`;
  }
}
