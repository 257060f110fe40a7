import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WEEK } from '../../src/games/feathers/info';
import { drawFlights } from '../../src/games/feathers/rules/drawing';
import { takeTurn } from '../../src/games/feathers/rules/flight';
import { allSpent, flapsLeft } from '../../src/games/feathers/rules/hand';
import { KINDS } from '../../src/games/feathers/rules/kinds';
import { legsOf, longestTrap, mostStars, prospectsIn } from '../../src/games/feathers/rules/search';
import { plainPar } from '../tools/course-judge';
import { bruteForce } from '../tools/courses';
import { seeds } from './helpers';

const drawn = (seed, course) => drawFlights(seed, KINDS[course]).next().value;

describe.each(WEEK)('the search, on courses of the kind %s,', (course) => {
  test('agrees from any position with trying every sequence of flaps', () => {
    const turnCounts = fc.integer({ min: 1, max: 7 });
    fc.assert(
      fc.property(seeds, turnCounts, fc.nat(9), fc.nat(99), (seed, turns, row, dice) => {
        const start = drawn(seed, course);
        const flight = { ...start, row, spent: dice % allSpent(start.hand) };
        const legs = legsOf(flight, turns);
        expect(mostStars(legs, flight)).toBe(bruteForce(flight, turns));
        expect(prospectsIn(legs)(0, flight)).toMatchObject(
          flapsLeft(flight).map((flap) => {
            const next = takeTurn(flight, flap);
            const position = next.outcome ? null : { row: next.row, spent: next.spent };
            return { flap, position, worth: bruteForce(next, turns - 1) };
          }),
        );
      }),
      { numRuns: 40 },
    );
  });

  test('agrees over a whole course with a plain search of every position', () => {
    const { turns } = KINDS[course];
    fc.assert(
      fc.property(seeds, (seed) => {
        const start = drawn(seed, course);
        expect(mostStars(legsOf(start, turns), start)).toBe(plainPar(start, turns));
      }),
      { numRuns: 4 },
    );
  });
});

test('a trap lasts for as many turns as a doomed bird can fly', () => {
  // Only row 5 is free in column 13, and with even flaps the bird ends each turn on an even row.
  const wall = [
    { side: 'top', column: 13, height: 5 },
    { side: 'bottom', column: 13, height: 4 },
  ];
  const trapOf = (obstacles) => {
    const start = { ...drawn(0, 'classic'), obstacles, hand: [2, 4] };
    return longestTrap(legsOf(start, 8), start);
  };
  expect([trapOf([]), trapOf(wall)]).toEqual([0, 5]);
});
