import type { Move, Seat } from './game';

/**
 * A computer player, as pure functions. It sees a game's view and nothing else. Its memory holds
 * its own random generator and any plan; a rival must manage with a fresh one after a
 * reload. An autopilot need not, since its runs are never saved.
 */
export interface Bot<View = unknown, Memory = unknown> {
  start(seed: number): Memory;
  /** The move for the next step, or null to carry on. */
  decide(view: View, seat: Seat, memory: Memory): [move: Move | null, memory: Memory];
}
