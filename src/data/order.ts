// Ids and stamps. No bound trusts the clock, which may be wrong by years in either direction.

/** A random id. It begins with the time, which keeps those of two devices apart. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * The stamp of a thing that comes after all these: the present time, or a later one if a wrong clock
 * has dated any of them ahead. So a list that keeps its highest stamps keeps what was added last.
 */
export const stampAfter = (stamps: readonly number[], now = Date.now()): number =>
  stamps.reduce((stamp, other) => Math.max(stamp, other + 1), now);
