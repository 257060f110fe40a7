// What the Replay and Share buttons do.
import { BadInput } from '../core/bad-input';
import { checkLimits } from '../core/links/links';
import type { Run } from '../core/run';
import { courseOf } from '../data/courses';
import { mondayOf } from '../data/day';
import { ensureOwnId, hasBeenAskedName, me } from '../data/friends/me';
import { ownWeek } from '../data/friends/weeks';
import { runAddress } from '../play/address';
import { codeOf } from '../play/run-links';
import { dayRunsOf, weekCodeOf } from '../play/week-links';
import { copyText } from './copy';
import { askFirst, showDialog } from './dialog';
import { askForName } from './name-field';
import type { Destination } from './navigation';
import { messageOf, type Report } from './share-message';

/** Some chat apps cut a link that is longer. */
const SAFE_LENGTH = 2000;

/** Share ignores a second tap for this long, by which time the share sheet covers the button. */
const SHEET_OPENS_MS = 1000;

let busyUntil = 0;

/** Calls `use` with the address of a run's code, or says why it can have none. */
function withAddress(run: Run, code: string, use: (address: string) => void): void {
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

/** Opens the replay of a run that was played on this device. */
export function replay(run: Run, isFresh: boolean, go: (destination: Destination) => void): void {
  withAddress(run, codeOf(run), (address) => go({ address, snapshot: { isOwn: true, isFresh } }));
}

/** The player's own run goes with their name, and on one of the day's puzzles with their whole week. */
function sharedCode(run: Run): string {
  const { day, isPuzzle } = courseOf(run);
  if (!day || !isPuzzle || run.help === 'computer') return codeOf(run, me().name);
  ensureOwnId();
  const monday = mondayOf(day);
  return weekCodeOf({ sender: me(), day, run, results: dayRunsOf(ownWeek(monday), monday) });
}

function send(run: Run, code: string, messageWith: (link: string) => string): void {
  withAddress(run, code, (address) => {
    const url = location.origin + location.pathname + address;
    const text = messageWith(url);
    if (url.length <= SAFE_LENGTH) return handOver(text);
    const warning = `This link has ${url.length.toLocaleString('en')} characters. Some apps cut long links.`;
    askFirst(warning, 'Share anyway', () => handOver(text));
  });
}

/** Shares the player's own run. Before their first shared daily, they are asked for a name. */
export function shareOwn(run: Run, messageWith: (link: string) => string): void {
  const sendNow = (): void => send(run, sharedCode(run), messageWith);
  if (courseOf(run).day && !hasBeenAskedName()) askForName(sendNow);
  else sendNow();
}

export function share(report: Report): void {
  const { run, isOwn } = report;
  const messageWith = (link: string): string => messageOf(report, link);
  if (isOwn) shareOwn(run, messageWith);
  else send(run, codeOf(run), messageWith);
}
