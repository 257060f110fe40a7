import { nextTask } from '../../platform/slices';
import { reportProblem } from '../../ui/problems';

/**
 * Starts slow work once the latest change is on screen, so that the work does not delay that frame.
 * A failure is shown to the player, unless the work was abandoned through `signal`.
 */
export async function workAfterPaint(
  signal: AbortSignal,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await new Promise(requestAnimationFrame);
    await nextTask();
    signal.throwIfAborted();
    await work();
  } catch (error) {
    if (!signal.aborted) reportProblem(error);
  }
}
