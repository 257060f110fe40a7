import type { Bot } from '../../src/core/bot';
import type { Game, Seat } from '../../src/core/game';
import { type Options, withDefaults } from '../../src/core/options';

/** Lets bots, one for each seat, play by the real rules. `times` collects each decision's ms. */
export function botPlay<State, View>(
  game: Game<State, View>,
  bots: Bot<View>[],
  {
    options = {} as Options,
    seed = 1,
    maxSteps = Infinity,
    times = undefined as number[] | undefined,
  },
) {
  let state = game.start(withDefaults(game.options, options), seed);
  const memories = bots.map((bot, seat) =>
    bot.start((Math.imul(seed + 1, 0x9e3779b1) + seat) >>> 0),
  );
  let steps = 0;
  for (; steps < maxSteps && !game.outcome(state); steps++) {
    const view = game.view(state);
    const moves = bots.map((bot, seat) => {
      const before = times ? performance.now() : 0;
      const [move, memory] = bot.decide(view, seat as Seat, memories[seat]);
      times?.push(performance.now() - before);
      memories[seat] = memory;
      return move;
    });
    state = game.step(state, moves).state;
  }
  return { state, steps, outcome: game.outcome(state), score: game.score(state) };
}
