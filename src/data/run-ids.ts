const TIME_DIGITS = 8;

/** An id begins with the time, so that ids sort by age. */
export const newRunId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** An id that belongs to no run, and sorts just before this one. */
export const idBefore = (id: string): string => id.slice(0, TIME_DIGITS);

/** When an id was made, in milliseconds since 1970. */
export const timeOfId = (id: string): number => parseInt(id.slice(0, TIME_DIGITS), 36) || 0;
