// What the Replay and Share buttons do.
import { BadInput } from '../core/bad-input';
import { checkLimits } from '../core/links/links';
import type { Run } from '../core/run';
import { runAddress } from '../play/address';
import type { Moment } from '../play/frame';
import { codeOf } from '../play/run-links';
import { copyText } from './copy';
import { askFirst, showDialog } from './dialog';
import type { Destination } from './navigation';
import { messageOf, type Report } from './share-message';

/** Some chat apps cut a link that is longer. */
const SAFE_LENGTH = 2000;

/** A share sheet covers the button within this time. One that never answers holds it no longer. */
const SHEET_OPENS_MS = 1000;

let busyUntil = 0;

/** Calls `use` with the run's address, or says why it can have none. */
function withAddress(run: Run, use: (address: string) => void): void {
  const code = codeOf(run);
  try {
    checkLimits(code.length, run.steps);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    showDialog(error.message);
    return;
  }
  use(runAddress('replay', code));
}

async function shareOrCopy(text: string): Promise<void> {
  try {
    // All goes as one text. Given a `url` as well, some apps drop the lines around it.
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the share sheet. Any other failure, or having none, falls back.
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  await copyText('Link', text);
}

function handOver(text: string): void {
  if (performance.now() < busyUntil) return;
  busyUntil = performance.now() + SHEET_OPENS_MS;
  void shareOrCopy(text).finally(() => (busyUntil = 0));
}

/** Tells a replay that its run was played on this device. */
export const OWN_RUN = { isOwn: true };

export function replay(run: Run, go: (destination: Destination) => void): void {
  withAddress(run, (address) => go({ address, snapshot: OWN_RUN }));
}

/** A run that brings its own level along is shared only as proof that the level can be finished. */
export const isShareable = (run: Run, last: Moment): boolean =>
  run.level === undefined || last.par === last.result.par;

export function share(report: Report): void {
  withAddress(report.run, (address) => {
    const url = location.origin + location.pathname + address;
    const text = messageOf(report, url);
    if (url.length <= SAFE_LENGTH) return handOver(text);
    const warning = `This link has ${url.length.toLocaleString('en')} characters. Some apps cut long links.`;
    askFirst(warning, 'Share anyway', () => handOver(text));
  });
}
