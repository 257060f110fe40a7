const GUARD_MS = 400;

/** Keeps a late tap, meant for a game that has just ended, from hiding the result. */
export class CrashGuard {
  private until = -Infinity;
  private pressedAt = 0;

  raise(): void {
    this.until = performance.now() + GUARD_MS;
  }

  get isUp(): boolean {
    return performance.now() < this.until;
  }

  /** A capturing listener for `pointerdown` and `click`. A tap counts from when it landed. */
  handleEvent(event: MouseEvent): void {
    if (event.type === 'pointerdown') this.pressedAt = performance.now();
    else if (event.detail > 0 ? this.pressedAt < this.until : this.isUp) event.stopPropagation();
  }
}
