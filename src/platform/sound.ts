/** A note that slides from one pitch to another, in Hz, after a wait; times are in seconds. */
export type Note = readonly [
  from: number,
  to: number,
  length: number,
  volume: number,
  wait?: number,
];

/** Between the moves of a game that waits, the device stays open this many seconds. */
const LINGER = 3;
/** Notes given to a device that is not running would pile up, and all sound at once later. */
const MAX_WAITING = 4;

let context: AudioContext | undefined;
let isHeld = false;
let isStopping = false;
let isSuspect = false;
/** The sources that have yet to end. */
const playing = new Set<AudioScheduledSourceNode>();

const isNeeded = (): boolean => isHeld || playing.size > 0;

/** A device that is missing or fails must not stop the game. */
function withDevice(use: (audio: AudioContext) => void): void {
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
function matchNeed(): void {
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
 * iOS starts a device only just after a tap, and a swipe is none; once started, it obeys. Back from
 * the background it may be stuck for good. So the first tap anywhere starts one, then and at first.
 */
export function unlockAudioOnTap(isWanted: () => boolean): void {
  document.addEventListener('visibilitychange', () => (isSuspect ||= document.hidden));
  const onTap = (): void => {
    if (!isWanted() || (context && !isSuspect)) return;
    context?.close().catch(() => {});
    playing.clear();
    [context, isSuspect, isStopping] = [undefined, false, false];
    withDevice(open);
  };
  addEventListener('click', onTap, true);
  // A call suspends the device, and it resumes only during a gesture.
  for (const gesture of ['pointerup', 'touchend', 'keydown']) {
    addEventListener(gesture, () => context?.state !== 'running' && matchNeed(), true);
  }
}

function play(source: AudioScheduledSourceNode, output: AudioNode, from: number, to: number): void {
  output.connect(source.context.destination);
  source.onended = () => {
    source.onended = null;
    output.disconnect();
    playing.delete(source);
    if (!isNeeded()) matchNeed();
  };
  source.start(from);
  source.stop(to);
  playing.add(source);
}

function playNote(
  audio: AudioContext,
  [from, to, length, volume, wait = 0]: Note,
  semitones: number,
): void {
  const start = audio.currentTime + wait;
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    detune: semitones * 100 + Math.random() * 30 - 15,
  });
  const envelope = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + length);
  play(tone, tone.connect(envelope), start, start + length);
}

export function playNotes(notes: readonly Note[], semitonesUp: number): void {
  withDevice((audio) => {
    if (audio.state !== 'running' && playing.size >= MAX_WAITING) return;
    for (const note of notes) playNote(audio, note, semitonesUp);
    if (isHeld) return;
    // A silence keeps the device open, with no timer.
    const silence = new ConstantSourceNode(audio, { offset: 0 });
    play(silence, silence, audio.currentTime, audio.currentTime + LINGER);
    matchNeed();
  });
}
