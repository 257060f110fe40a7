import type { Opponent } from '../listing';

/** The ladder, from its foot, by the value of the option `rival`. */
export const RIVALS: Readonly<Record<string, Opponent>> = {
  easy: { name: 'Noodle', character: 'Thinks of lunch, and little else.' },
  normal: { name: 'Adder', character: 'Counts every step, and wastes none.' },
  hard: { name: 'Mamba', character: 'Takes your room away, cell by cell.' },
};

export function rivalAfter(level: string): string | undefined {
  const levels = Object.keys(RIVALS);
  return level in RIVALS ? levels[levels.indexOf(level) + 1] : undefined;
}
