const told = new Set<string>();
let waiting: string[] = [];

/** Fires `notice` when there is something to tell. */
export const notices = new EventTarget();

/** Tells the player something, once per visit, on the next screen that has room for it. */
export function tell(notice: string): void {
  if (told.has(notice)) return;
  told.add(notice);
  waiting.push(notice);
  notices.dispatchEvent(new Event('notice'));
}

export function takeNotices(): string[] {
  const taken = waiting;
  waiting = [];
  return taken;
}
