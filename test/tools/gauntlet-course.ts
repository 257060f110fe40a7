import type { Bot } from '../../src/core/bot';
import { birdAutopilot } from '../../src/games/bird/bots/autopilot';
import { ROWS, type Sky } from '../../src/games/bird/rules';
import { gauntlet } from '../../src/games/gauntlet/rules';

/** Every state of a flight, until it has passed so many obstacles or has crashed. */
export function flyGauntlet(seed: number, obstacles: number, bot: Bot<Sky> = birdAutopilot) {
  let state = gauntlet.start({ gauntlet: 'on' }, seed);
  let memory = bot.start(seed);
  const states = [state];
  while (!state.sky.outcome && state.sky.score < obstacles) {
    const [flap, next] = bot.decide(state.sky, 0, memory);
    memory = next;
    state = gauntlet.step(state, [flap]).state;
    states.push(state);
  }
  return states;
}

/** An obstacle: its column from the start of the course, and the first row and the rows of its gap. */
export interface Wall {
  readonly column: number;
  readonly top: number;
  readonly gap: number;
}

/** Every obstacle that came into view in a flight with no crash. */
export function courseOf(states: readonly { sky: Sky }[]): Wall[] {
  const heights = new Map<number, { top: number; bottom: number }>();
  states.forEach(({ sky }, turn) => {
    for (const { column, side, height } of sky.obstacles) {
      const at = column + 2 * turn;
      heights.set(at, { top: 0, bottom: 0, ...heights.get(at), [side]: height });
    }
  });
  return [...heights].map(([column, { top, bottom }]) => ({
    column,
    top,
    gap: ROWS - top - bottom,
  }));
}
