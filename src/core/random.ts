/** The whole state of a generator: 32 bits, so that it can live in a game's state. */
export type Random = number;

export const MAX_SEED = 0xffffffff;

/**
 * A whole number below `count`, and the generator to use next.
 * The algorithm is Mulberry32, by Tommy Ettinger (public domain). It needs only integer
 * arithmetic, which every browser computes alike.
 */
export function draw(random: Random, count: number): [value: number, next: Random] {
  const next = (random + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(next ^ (next >>> 15), next | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  bits = (bits ^ (bits >>> 14)) >>> 0;
  return [Math.floor((bits * count) / 2 ** 32), next];
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Random, low: number, high: number): [value: number, next: Random] {
  const [value, next] = draw(random, high - low + 1);
  return [low + value, next];
}

/** One of `items`, each as likely as another; undefined if there are none. */
export function pick<T>(random: Random, items: readonly T[]): [item: T | undefined, next: Random] {
  const [index, next] = draw(random, items.length);
  return [items[index], next];
}
