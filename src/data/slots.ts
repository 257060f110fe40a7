/** Each game keeps one unfinished run in each slot, so that following a link never costs a run. */
export const SLOTS = ['own', 'daily', 'challenge', 'practice'] as const;
export type Slot = (typeof SLOTS)[number];
