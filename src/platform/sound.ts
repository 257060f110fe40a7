import type { GameEvent } from '../core/game';
import { settings } from './settings';

/** A note that slides from one pitch to another, in Hz, after a wait; times are in seconds. */
type Note = readonly [from: number, to: number, length: number, volume: number, wait?: number];

// Soft triangle waves from one pentatonic scale: any two that overlap agree, and the most frequent
// are the quietest.
const SOUNDS: Record<GameEvent['kind'], readonly Note[]> = {
  turn: [[294, 262, 0.04, 0.05]],
  flap: [[330, 523, 0.08, 0.08]],
  bump: [[165, 110, 0.1, 0.2]],
  meal: [
    [523, 523, 0.09, 0.13],
    [784, 784, 0.14, 0.11, 0.06],
  ],
  point: [
    [880, 880, 0.08, 0.08],
    [1175, 1175, 0.18, 0.07, 0.06],
  ],
  crash: [[220, 55, 0.35, 0.26]],
  win: [523, 659, 784, 1047].map((pitch, index) => [pitch, pitch, 0.25, 0.12, index * 0.09]),
};

let context: AudioContext | undefined;
let wanted = false;
let sounding = 0;
let isStopping = false;

/**
 * Runs the audio device only while it is needed: it costs battery even in silence. A change waits for
 * the one before it, since a stop that overtakes a start can leave Chromium's device stuck.
 */
function matchNeed(): void {
  if (isStopping) return;
  try {
    if (wanted) {
      (context ??= new AudioContext()).resume().then(
        () => wanted || matchNeed(),
        () => {},
      );
    } else if (sounding === 0 && context?.state === 'running') {
      const stopped = (): void => {
        isStopping = false;
        if (wanted) matchNeed();
      };
      context.suspend().then(stopped, stopped);
      isStopping = true;
    }
  } catch {
    // No audio here: play on in silence.
  }
}

// After a call or the home screen, iOS lets audio resume only during a gesture.
for (const gesture of ['pointerup', 'touchend', 'keydown']) {
  addEventListener(gesture, () => wanted && context?.state !== 'running' && matchNeed(), true);
}

/** Call as play starts, so that opening the device cannot delay a step, and as it stops. */
export function setAudible(audible: boolean): void {
  wanted = audible && settings.sound;
  matchNeed();
}

function playNote(audio: AudioContext, [from, to, length, volume, wait = 0]: Note): void {
  const start = audio.currentTime + wait;
  const tone = new OscillatorNode(audio, { type: 'triangle', detune: Math.random() * 30 - 15 });
  const envelope = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(envelope).connect(audio.destination);
  tone.onended = () => {
    tone.onended = null;
    envelope.disconnect();
    if (--sounding === 0 && !wanted) matchNeed();
  };
  tone.start(start);
  tone.stop(start + length);
  sounding++;
}

export function playSound(kind: GameEvent['kind']): void {
  // Notes given to a device that is not running would pile up, and all sound at once later.
  if (!wanted || !context || (context.state !== 'running' && sounding > 0)) return;
  try {
    for (const note of SOUNDS[kind]) playNote(context, note);
  } catch {
    // A device that fails must not stop the game.
  }
}
