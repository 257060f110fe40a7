// What the Replay and Share buttons do.
import { html } from 'lit';
import { BadInput } from '../core/bad-input';
import { checkLimits, encodeRun } from '../core/links/links';
import type { Run } from '../core/run';
import { infoOf } from '../games/list';
import { runAddress } from '../play/address';
import { copyText } from './copy';
import { showDialog } from './dialog';
import { emit } from './navigation';
import type { Scene } from './play/panel';
import { messageOf, type Report } from './share-message';

/** Some chat apps cut a link that is longer. */
const SAFE_LENGTH = 2000;

let isHandingOver = false;

/** Calls `use` with the run's address, or says why it can have none. */
function withAddress(run: Run, use: (address: string) => void): void {
  const code = encodeRun(infoOf(run), run);
  try {
    checkLimits(code.length, run.steps);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return void showDialog(error.message);
  }
  use(runAddress('replay', code));
}

async function shareOrCopy(text: string): Promise<void> {
  try {
    // As one text: given a `url` as well, some apps drop the lines around it.
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the share sheet. Any other failure, or having none, falls back.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  await copyText('Link', text);
}

function handOver(text: string): void {
  if (isHandingOver) return;
  isHandingOver = true;
  void shareOrCopy(text).finally(() => (isHandingOver = false));
}

/** Tells a replay that its run was played on this device. */
export const OWN_RUN = 'own run';

export function replay(from: EventTarget, run: Run): void {
  withAddress(run, (address) => emit(from, 'navigate', { address, snapshot: OWN_RUN }));
}

export function share(report: Report): void {
  // A friend whose ghost was raced has the level already.
  const reason = report.reply ? undefined : report.cabinet.withholds?.(report.last, report.run);
  if (reason) return void showDialog(reason);
  withAddress(report.run, (address) => {
    const url = location.origin + location.pathname + address;
    const text = messageOf(report, url);
    if (url.length <= SAFE_LENGTH) return handOver(text);
    const goOn = (): void => {
      warning.close();
      handOver(text);
    };
    const warning = showDialog(
      `This link has ${url.length.toLocaleString('en')} characters. Some apps cut long links.`,
      html`<button class="primary" @click=${goOn}>Share anyway</button>`,
    );
  });
}

/** Shares the run that has just ended on the screen. */
export function shareOwn({ cabinet, visit, frame }: Scene, reply?: string): void {
  const { run, result, mode, id } = visit;
  share({ run, last: frame, result, cabinet, reply, isFirstTry: mode.isFirstTry?.(run, id) });
}
