// What the app has to tell the player. Each notice is told once in the life of the page.
import { Observable } from '../core/observable';

const notices = new Map<string, 'new' | 'shown' | 'dismissed'>();

export const noticesChanged = new Observable();

export function tell(notice: string): void {
  if (notices.has(notice)) return;
  notices.set(notice, 'new');
  noticesChanged.notify();
}

export const currentNotices = (): string[] =>
  [...notices.keys()].filter((notice) => notices.get(notice) !== 'dismissed');

export function markShown(shown: readonly string[]): void {
  for (const notice of shown) if (notices.get(notice) === 'new') notices.set(notice, 'shown');
}

/** For when the player moves on. A notice that has not been on screen yet waits for the next. */
export function dismissShown(): void {
  for (const [notice, status] of notices) if (status === 'shown') notices.set(notice, 'dismissed');
  noticesChanged.notify();
}
