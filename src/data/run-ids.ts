/** An id begins with the time, so that ids sort by age. */
export const newRunId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
