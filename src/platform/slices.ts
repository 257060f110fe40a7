const SLICE_MS = 10;

/** Unlike a timer, a message is not held back in a loop or in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export interface Pacing {
  /** Abandons the work. */
  readonly signal?: AbortSignal;
  /** Hears between slices what share of the work is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Runs long work, which yields the share that is done, in slices with input and drawing between. */
export async function inSlices<Result>(
  work: Generator<number, Result>,
  { signal, onProgress }: Pacing = {},
): Promise<Result> {
  for (let isLong = false; ; isLong = true) {
    const deadline = performance.now() + SLICE_MS;
    let next = work.next();
    while (!next.done && performance.now() < deadline) next = work.next();
    if (!next.done) onProgress?.(next.value);
    // What is done with the result of long work gets a task of its own.
    if (isLong || !next.done) await nextTask();
    signal?.throwIfAborted();
    if (next.done) return next.value;
  }
}
