import type { KindName } from './info';

export const KIND_NAMES: Readonly<Record<KindName, string>> = {
  order: 'Meal order',
  gaps: 'Round the edge',
  arrows: 'One way',
  portals: 'Portals',
  gate: 'The gate',
  tangle: 'Tangle',
  plates: 'Two plates',
};

export const stepWords = (steps: number): string => `${steps} ${steps === 1 ? 'step' : 'steps'}`;
