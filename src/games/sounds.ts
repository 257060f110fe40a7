// Soft notes from one pentatonic scale: any two that overlap agree, and the most frequent are the
// quietest.
import type { Note } from '../platform/notes';
import type { Sounds } from '../ui/sounds';

/** Notes one after another, after a wait in seconds. */
const arpeggio = (wait: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [pitch, pitch, 0.25, 0.12, wait + index * 0.09]);

const COMMON: Sounds = {
  crash: { notes: [[220, 55, 0.35, 0.26]], buzz: [50, 40, 70] },
  best: { notes: arpeggio(0.15, 1047, 1319, 1568), buzz: [16, 50, 16] },
  // It waits for the crash that a new best usually comes with.
  triumph: { notes: arpeggio(0.3, 523, 659, 784, 1047), buzz: [50, 40, 70, 140, 25, 60, 25] },
};

export const snakeSounds: Sounds = {
  ...COMMON,
  move: { notes: [[294, 262, 0.04, 0.05]], buzz: 6 },
  open: { notes: arpeggio(0.2, 659, 880), buzz: [10, 30, 10] },
  room: { notes: arpeggio(0, 392, 523, 659, 784), buzz: [16, 40, 16] },
  bump: { notes: [[165, 110, 0.1, 0.2]], buzz: 24 },
  meal: {
    notes: [
      [523, 523, 0.09, 0.13],
      [784, 784, 0.14, 0.11, 0.06],
    ],
    buzz: 16,
    climbs: true,
  },
};

export const birdSounds: Sounds = {
  ...COMMON,
  move: { notes: [[330, 523, 0.08, 0.08]], buzz: 6 },
  refill: { notes: arpeggio(0.05, 659, 784, 1047), buzz: [10, 30, 10] },
  point: {
    notes: [
      [880, 880, 0.08, 0.08],
      [1175, 1175, 0.18, 0.07, 0.06],
    ],
    buzz: 12,
  },
};
