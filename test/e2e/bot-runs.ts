// Runs that a bot has played up to a moment, from which a test goes on.
import { rulesFor, type Seat } from '../../src/core/game';
import { type Options, withDefaults } from '../../src/core/options';
import { newRun, record } from '../../src/core/run';
import type { Rooms } from '../../src/games/rooms/rules/game';
import { engine as snake } from '../../src/games/snake/engine';
import type { Engine } from '../../src/play/engine';
import type { Player } from './player';

/** The first moment that is wanted, on the first seed that has one. `next` is the step that the bots take from it. */
export function playedUntil<View>(
  engine: Engine,
  chosen: Options,
  isWanted: (view: View, next: { view: View; moves: (number | null)[]; gain: number }) => boolean,
) {
  const [first] = engine.rules;
  const options = withDefaults(first!.options, chosen);
  const game = rulesFor(engine.rules, newRun(first!, options, 0));
  const bots = ([0, 1] as Seat[])
    .slice(0, game.seats(options))
    .map((seat) => engine.bot(options, seat));
  for (let seed = 1; seed <= 50; seed++) {
    let [run, state] = [newRun(game, options, seed), game.start(options, seed)];
    const memories = bots.map((bot) => bot.start(seed));
    while (!game.outcome(state) && run.steps < 10_000) {
      const view = game.view(state) as View;
      const moves = bots.map(
        (bot, seat) => ([, memories[seat]] = bot.decide(view, seat as Seat, memories[seat]))[0],
      );
      const after = game.step(state, moves).state;
      const score = game.score(state);
      const next = { view: game.view(after) as View, moves, gain: game.score(after) - score };
      if (run.steps > 0 && isWanted(view, next)) return { run, score, view, next };
      [run, state] = [record(game, run, moves), after];
    }
  }
  throw new Error('The bots never came to that moment.');
}

export const inRooms = (isWanted: Parameters<typeof playedUntil<Rooms>>[2], shape = 'tall') =>
  playedUntil(snake, { rooms: 'on', shape }, isWanted);

/** Opens such a run as the player's saved one, with any more that is to be stored, and ends its pause. */
export async function resume(
  player: Player,
  { run, score }: Pick<ReturnType<typeof playedUntil>, 'run' | 'score'>,
  more = {},
) {
  const entries = {
    ...more,
    [`run/${run.game}/own`]: { run, score },
    [`options/${run.game}`]: run.options,
  };
  await player.forget();
  await player.store(
    Object.fromEntries(
      Object.entries(entries).map(([key, data]) => [`ascii-arcade/${key}`, { format: 1, data }]),
    ),
  );
  await player.open(`#/${run.game}`);
  await player.sees('Paused');
  await player.press('p');
  if ((await player.phase()) === 'countdown') await player.wait(1500);
}
