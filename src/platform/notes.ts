import { isHeld, isNeeded, startOrStopDevice, playing, withDevice } from './sound';

/** A note that slides from one pitch to another, in Hz, after a wait; times are in seconds. */
export type Note = readonly [
  from: number,
  to: number,
  length: number,
  volume: number,
  wait?: number,
];

/** Between the moves of a game that waits, the device stays open this many seconds. */
const LINGER_SECONDS = 3;
/** Notes given to a device that is not running would pile up, and all sound at once later. */
const MAX_WAITING = 4;

function play(source: AudioScheduledSourceNode, output: AudioNode, from: number, to: number): void {
  output.connect(source.context.destination);
  source.onended = () => {
    source.onended = null;
    output.disconnect();
    playing.delete(source);
    if (!isNeeded()) startOrStopDevice();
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
    play(silence, silence, audio.currentTime, audio.currentTime + LINGER_SECONDS);
    startOrStopDevice();
  });
}
