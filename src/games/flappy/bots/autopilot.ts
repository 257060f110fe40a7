import { FLAP, type Flight, GAP, glide, HEIGHT, isPassed } from '../rules';
import type { Bot } from '../../../core/bot';

/** Steps from one flap to the next: under 7 a second, which a thumb can match. */
const REST = 9;

interface Memory {
  /** Whether to flap in each of the coming steps, the next one last. */
  readonly plan: readonly boolean[];
  /** The plan gets past this many pipes, counted from the start. */
  readonly reach: number;
  readonly rested: number;
}

/** The rule of thumb: flap just before sinking into the lowest quarter of the next gap. */
function feelsLow({ y, speed, pipes }: Flight): boolean {
  const centre = pipes.find((pipe) => !isPassed(pipe))?.centre ?? HEIGHT / 2;
  return y + speed > centre + GAP / 4;
}

/** Follows the rule of thumb past every pipe in sight, and backs up wherever that would crash. */
function planPast(start: Flight, restedAtStart: number): boolean[] {
  const doomed = new Set<number>();
  function search(flight: Flight, rested: number): boolean[] | null {
    if (flight.outcome) return null;
    if (flight.pipes.every(isPassed)) return [];
    const position = ((flight.distance - start.distance) * HEIGHT + flight.y) * 512 + flight.speed;
    if (doomed.has(position)) return null;
    const first = feelsLow(flight);
    for (const flaps of rested < REST ? [false] : [first, !first]) {
      const plan = search(glide(flight, flaps), flaps ? 1 : rested + 1);
      plan?.push(flaps);
      if (plan) return plan;
    }
    doomed.add(position);
    return null;
  }
  return search(start, restedAtStart) ?? [];
}

export const flappyAutopilot: Bot<Flight, Memory> = {
  start: () => ({ plan: [], reach: 0, rested: REST }),
  decide(flight, _seat, memory) {
    const reach = flight.score + flight.pipes.filter((pipe) => !isPassed(pipe)).length;
    const plan = reach > memory.reach ? planPast(flight, memory.rested) : memory.plan;
    const flaps = plan.at(-1) ?? (memory.rested >= REST && feelsLow(flight));
    return [
      flaps ? FLAP : null,
      { plan: plan.slice(0, -1), reach, rested: flaps ? 1 : memory.rested + 1 },
    ];
  },
};
