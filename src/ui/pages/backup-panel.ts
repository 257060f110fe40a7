import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BadInput } from '../../core/bad-input';
import { exportAll } from '../../play/backup/export';
import { importAll } from '../../play/backup/import';
import { today } from '../../play/day';
import { LightElement } from '../element';

function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `ascii-arcade-${today()}.json`;
  link.click();
  // Safari reads the file only after the player has confirmed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Export and Import. Fires `imported` when a file has been merged. */
@customElement('backup-panel')
export class BackupPanel extends LightElement {
  @state() private report = '';

  private write(): void {
    const { text, leftOut } = exportAll();
    download(text);
    this.report = leftOut > 0 ? `Runs left out for having over 1,000,000 steps: ${leftOut}.` : '';
  }

  private async read(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.report = 'Checking the file...';
    try {
      this.report = await importAll(file, this.signal);
      this.dispatchEvent(new Event('imported'));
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
