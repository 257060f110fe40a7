// The audio device, which runs only while something needs it.

let context: AudioContext | undefined;
export let isHeld = false;
let isStopping = false;
let isSuspect = false;
/** The sources that have yet to end. */
export const playing = new Set<AudioScheduledSourceNode>();

export const isNeeded = (): boolean => isHeld || playing.size > 0;

/** A device that is missing or fails must not stop the game. */
export function withDevice(use: (audio: AudioContext) => void): void {
  try {
    use((context ??= new AudioContext()));
  } catch {
    // Play on in silence.
  }
}

const open = (audio: AudioContext): void =>
  void audio.resume().then(
    () => isNeeded() || matchNeed(),
    () => {},
  );

/**
 * Runs the audio device only while it is needed: it costs battery even in silence. A change waits for
 * the one before it, since a stop that overtakes a start can leave Chromium's device stuck.
 */
export function matchNeed(): void {
  if (isStopping) return;
  if (isNeeded()) return withDevice(open);
  if (context?.state !== 'running') return;
  const stopped = (): void => {
    isStopping = false;
    if (isNeeded()) matchNeed();
  };
  isStopping = true;
  context.suspend().then(stopped, stopped);
}

/** Hold it as play starts, so that opening the device cannot delay a step. */
export function holdAudio(held: boolean): void {
  if (held === isHeld) return;
  isHeld = held;
  matchNeed();
}

/**
 * iOS starts a device only just after a tap, and neither a swipe nor a script's click is one. Once
 * started, a device obeys, but back from the background it may be stuck for good. So the first tap
 * anywhere starts one, then and at first.
 */
export function unlockAudioOnTap(isWanted: () => boolean): void {
  document.addEventListener('visibilitychange', () => (isSuspect ||= document.hidden));
  const onTap = ({ isTrusted }: Event): void => {
    if (!isTrusted || !isWanted() || (context && !isSuspect)) return;
    context?.close().catch(() => {});
    playing.clear();
    [context, isSuspect, isStopping] = [undefined, false, false];
    withDevice(open);
  };
  addEventListener('click', onTap, true);
}

// A call suspends the device, and it resumes only during a gesture.
for (const gesture of ['pointerup', 'touchend', 'keydown']) {
  addEventListener(gesture, () => context?.state !== 'running' && matchNeed(), true);
}
