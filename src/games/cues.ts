// Soft notes from one pentatonic scale: any two that overlap agree, and the most frequent are the
// quietest.
import type { Cue, Cues } from '../ui/cabinet';

const crash: Cue = { notes: [[220, 55, 0.35, 0.26]], buzz: [50, 40, 70] };

export const SNAKE_CUES: Cues = {
  move: { notes: [[294, 262, 0.04, 0.05]], buzz: 6 },
  bump: { notes: [[165, 110, 0.1, 0.2]], buzz: 24 },
  meal: {
    notes: [
      [523, 523, 0.09, 0.13],
      [784, 784, 0.14, 0.11, 0.06],
    ],
    buzz: 16,
  },
  crash,
  win: {
    notes: [523, 659, 784, 1047].map((pitch, index) => [pitch, pitch, 0.25, 0.12, index * 0.09]),
    buzz: [25, 60, 25, 60, 60],
  },
};

export const BIRD_CUES: Cues = {
  move: { notes: [[330, 523, 0.08, 0.08]], buzz: 6 },
  point: {
    notes: [
      [880, 880, 0.08, 0.08],
      [1175, 1175, 0.18, 0.07, 0.06],
    ],
    buzz: 12,
  },
  crash,
};
