// A meal is seen on its way down the body. A digit reaches the tail just as the last of its growth does.
import type { Seat } from '../../core/game';
import type { Frame } from '../../play/frame';
import type { Snakes } from './ends';
import type { Snake } from './rules/body';
import type { Cell } from './rules/grid';

export interface Meal {
  readonly seat: Seat;
  /** The growth that it brought, and has to give one step at a time. A feed gives its own at once. */
  readonly growth: number;
  /** Steps since it was eaten. */
  readonly age: number;
}

/** A feed moves by one link a step, and is digested after so many. */
const FEED_STEPS = 14;

export function mealsAfter(before: readonly Meal[], frame: Frame<Snakes>): Meal[] {
  const { view, previous, events, moved, outcome } = frame;
  if (!moved || outcome) return [];
  const older = before
    .map((meal) => ({ ...meal, age: meal.age + 1 }))
    .filter(({ growth, age }) => age < (growth || FEED_STEPS));
  const eaten = events
    .filter(({ kind }) => kind === 'meal')
    .map(({ seat }) => {
      const stillOwed = Math.max(0, previous.snakes[seat]!.owed - 1);
      return { seat, age: 0, growth: Math.max(0, view.snakes[seat]!.owed - stillOwed) };
    });
  return [...older, ...eaten];
}

/** The links that a meal swells. Of a digit's, the foremost shows the growth that is still to come. */
export function bulgesOf(
  { growth, age }: Meal,
  { links }: Snake,
): { cell: Cell; digit?: number }[] {
  if (age === 0) return [];
  if (growth === 0) return links.slice(age, age + 1).map((cell) => ({ cell }));
  const digit = growth - age;
  const front = Math.max(1, Math.round((age / (growth - 1)) * (links.length - 1)));
  const swollen = links.slice(Math.max(1, front - digit), front).map((cell) => ({ cell }));
  return [...swollen, { cell: links[front]!, digit }];
}
