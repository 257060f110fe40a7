import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { exportAll } from '../../data/backup/export';
import { importFile } from '../../data/backup/import';
import { today } from '../../data/day';
import { download } from '../../platform/files';
import { LightElement } from '../element';

/** Export and Import. */
@customElement('backup-panel')
export class BackupPanel extends LightElement {
  @state() private report = '';

  private write(): void {
    const { text, leftOut } = exportAll();
    download(new File([text], `ascii-arcade-${today()}.json`, { type: 'application/json' }));
    this.report = leftOut > 0 ? `Runs left out for having over 1,000,000 steps: ${leftOut}.` : '';
  }

  private async read(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.report = 'Checking the file...';
    try {
      this.report = await importFile(file);
    } catch (error) {
      const cause = error instanceof BadInput ? error.message : 'The file could not be read.';
      this.report = `${cause} Nothing was changed.`;
    }
    // So that choosing the same file again is a change.
    input.value = '';
  }

  protected override render(): TemplateResult {
    return html`<div class="buttons">
        <button @click=${this.write}>Export</button>
        <button @click=${() => this.querySelector('input')!.click()}>Import</button>
        <input type="file" hidden @change=${this.read} />
      </div>
      <p class="report" role="status">${this.report}</p>`;
  }
}
