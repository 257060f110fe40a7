// A level takes thousands of random numbers, so their generator is kept here and not handed along.
import { draw, type Random } from '../../../../core/random';

/** Gives a whole number below `count`. */
export type Dice = (count: number) => number;

export function diceFrom(seed: Random): Dice {
  let random = seed;
  return (count) => {
    const [value, next] = draw(random, count);
    random = next;
    return value;
  };
}

export const oneOf = <T>(dice: Dice, items: readonly T[]): T | undefined =>
  items[dice(items.length)];

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(dice(left.length), 1)[0]!);
}
