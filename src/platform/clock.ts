interface Clocked {
  /** Milliseconds until the next step; null stops the clock. */
  delay(): number | null;
  step(): void;
  /** `progress` is how much of the wait for the next step has passed, from 0 to 1. */
  draw(progress: number): void;
}

/** Steps closer together than this follow the screen's frames; slower ones sleep on a timer. */
const FRAME_PACED_MS = 40;
/** After a stall, frame-paced play makes up for this much time and forgets the rest. */
const CATCH_UP_MS = 100;
/**
 * A timer this late is made up for, to keep the pace: in Low Power Mode iOS runs them on a grid of
 * 30 ms. Later than that, it was a stall.
 */
const JITTER_MS = 39;
/** The most that one frame spends on steps, so that fast viewing leaves the page responsive. */
const FRAME_BUDGET_MS = 8;

/** Runs fixed steps, the first one a delay from now. Returns the function that stops it. */
export function startClock(clocked: Clocked): () => void {
  let wait = clocked.delay();
  let due = performance.now() + (wait ?? 0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;

  function sleep(): void {
    if (wait === null) return;
    if (wait < FRAME_PACED_MS) frame = requestAnimationFrame(wake);
    else timer = setTimeout(() => wake(performance.now()), Math.ceil(due - performance.now()));
  }

  function wake(now: number): void {
    const deadline = performance.now() + FRAME_BUDGET_MS;
    if (wait! < FRAME_PACED_MS) due = Math.max(due, now - CATCH_UP_MS + wait!);
    else if (now - due > JITTER_MS) due = now;
    while (wait !== null && due <= now) {
      clocked.step();
      if (wait !== null) wait = clocked.delay();
      due += wait ?? 0;
      if (performance.now() > deadline) break;
    }
    clocked.draw(wait === null ? 1 : Math.min(1, Math.max(0, 1 - (due - now) / wait)));
    sleep();
  }

  sleep();
  return () => {
    wait = null;
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  };
}
