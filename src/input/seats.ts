// Which gamepad plays which seat in a match of two friends.
import type { Seat } from '../core/game';

const SEATS: readonly Seat[] = [0, 1];

/** For each seat, the index of the gamepad that holds it. */
let holders: (number | undefined)[] = [];

export function freeSeats(): void {
  holders = [];
}

/**
 * The seat of a gamepad. One that has none takes a seat that no connected gamepad holds, and leaves
 * a seat that is ready to whoever has taken it by touch or keyboard.
 */
export function takeSeat(
  pad: number,
  connected: readonly number[],
  ready: readonly boolean[],
): Seat | undefined {
  const free = SEATS.filter((seat) => !connected.some((index) => index === holders[seat]));
  const seat =
    SEATS.find((one) => holders[one] === pad) ?? free.find((one) => !ready[one]) ?? free[0];
  if (seat !== undefined) holders[seat] = pad;
  return seat;
}
