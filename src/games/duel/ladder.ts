import type { Opponent } from '../../ui/listing';
import { RIVAL_NAMES } from './info';

export const RIVALS_PAGE = 'rivals';

/** The ladder, from its foot, by the value of the option `rival`. */
export const RIVALS: Readonly<Record<string, Opponent>> = {
  easy: { name: RIVAL_NAMES.easy, character: 'Only thinks of food.' },
  normal: { name: RIVAL_NAMES.normal, character: 'Wastes no step.' },
  hard: { name: RIVAL_NAMES.hard, character: 'Comes for you.' },
};

export function rivalAfter(rival: string): string | undefined {
  const rivals = Object.keys(RIVALS);
  return rival in RIVALS ? rivals[rivals.indexOf(rival) + 1] : undefined;
}
