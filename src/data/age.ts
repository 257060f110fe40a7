/**
 * How far a time in milliseconds lies from now, in either direction. Whatever keeps only its latest
 * entries goes by this, so that those which a wrong clock has dated years ahead are the first to go.
 */
export const ageOf = (time: number): number => Math.abs(Date.now() - time);
