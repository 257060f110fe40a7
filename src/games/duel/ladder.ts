import type { Opponent } from '../../ui/listing';

/** The ladder, from its foot, by the value of the option `rival`. */
export const RIVALS: Readonly<Record<string, Opponent>> = {
  easy: { name: 'Noodle', character: 'Thinks of lunch, and little else.' },
  normal: { name: 'Adder', character: 'Counts every step, and wastes none.' },
  hard: { name: 'Mamba', character: 'Takes your room away, cell by cell.' },
};

export function rivalAfter(rival: string): string | undefined {
  const rivals = Object.keys(RIVALS);
  return rival in RIVALS ? rivals[rivals.indexOf(rival) + 1] : undefined;
}
