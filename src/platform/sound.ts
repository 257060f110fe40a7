// The audio device, which runs only while something needs it.

let context: AudioContext | undefined;
/** Whether a running game keeps the device open, also between its sounds. */
export let isHeld = false;
let isStopping = false;
let mayBeStuck = false;
/** The sources that have yet to end. */
export const playing = new Set<AudioScheduledSourceNode>();

export const isNeeded = (): boolean => isHeld || playing.size > 0;

/** A device that is missing or fails must not stop the game. */
export function withDevice(use: (audio: AudioContext) => void): void {
  try {
    context ??= new AudioContext();
    use(context);
  } catch {
    // Play on in silence.
  }
}

function open(audio: AudioContext): void {
  const started = (): void => {
    if (!isNeeded()) startOrStopDevice();
  };
  audio.resume().then(started, () => {});
}

/**
 * Runs the audio device only while it is needed: it costs battery even in silence. A change waits for
 * the one before it, since a stop that overtakes a start can leave Chromium's device stuck.
 */
export function startOrStopDevice(): void {
  if (isStopping) return;
  if (isNeeded()) return withDevice(open);
  if (context?.state !== 'running') return;
  const stopped = (): void => {
    isStopping = false;
    if (isNeeded()) startOrStopDevice();
  };
  isStopping = true;
  context.suspend().then(stopped, stopped);
}

/** Hold it as play starts, so that opening the device cannot delay a step. */
export function holdAudio(held: boolean): void {
  if (held === isHeld) return;
  isHeld = held;
  startOrStopDevice();
}

/**
 * iOS starts a device only just after a tap, and neither a swipe nor a script's click is one. Once
 * started, a device obeys, but back from the background it may be stuck for good. So the first tap
 * anywhere starts one, then and at first.
 */
export function unlockAudioOnTap(isWanted: () => boolean): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) mayBeStuck = true;
  });
  const onTap = ({ isTrusted }: Event): void => {
    if (!isTrusted || !isWanted() || (context && !mayBeStuck)) return;
    context?.close().catch(() => {});
    playing.clear();
    context = undefined;
    mayBeStuck = false;
    isStopping = false;
    withDevice(open);
  };
  addEventListener('click', onTap, true);
}

function resumeIfSuspended(): void {
  if (context?.state !== 'running') startOrStopDevice();
}

// A phone call suspends the device, and a page may resume it only during a gesture.
for (const gesture of ['pointerup', 'touchend', 'keydown']) {
  addEventListener(gesture, resumeIfSuspended, true);
}
