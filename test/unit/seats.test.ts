import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeSeats, takeSeat } from '../../src/input/seats';

test('a gamepad keeps its seat, and shares it with no other, whichever come and go', () => {
  const turn = fc.tuple(fc.nat(3), fc.constantFrom('press', 'press', 'plug'));
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 30 }), (turns) => {
      freeSeats();
      const connected = new Set([0, 1, 2]);
      const seen = new Map<number, number>();
      for (const [pad, deed] of turns) {
        if (deed === 'plug' && connected.delete(pad)) seen.delete(pad);
        else connected.add(pad);
        if (deed === 'plug') continue;
        const seat = takeSeat(pad, [...connected], []);
        if (seen.has(pad)) expect(seat).toBe(seen.get(pad));
        if (seat !== undefined) seen.set(pad, seat);
        expect(new Set(seen.values()).size).toBe(seen.size);
      }
    }),
    { seed: 1 },
  );
});

test('a gamepad leaves Green to a friend who is ready at the keyboard', () => {
  freeSeats();
  expect(takeSeat(0, [0], [true])).toBe(1);
});

test('a third gamepad has a seat only once another is unplugged', () => {
  freeSeats();
  expect([2, 0, 1].map((pad) => takeSeat(pad, [0, 1, 2], []))).toEqual([0, 1, undefined]);
  expect(takeSeat(1, [0, 1], [])).toBe(0);
});
