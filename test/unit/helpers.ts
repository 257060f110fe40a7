import fc from 'fast-check';
import { Cursor } from '../../src/core/cursor';
import { type Game, rulesFor } from '../../src/core/game';
import { decodeRun } from '../../src/core/links/links';
import { withDefaults } from '../../src/core/options';
import { newRun, record } from '../../src/core/run';
import { engine as bird } from '../../src/games/bird/engine';
import { engine as duel } from '../../src/games/duel/engine';
import { engine as feast } from '../../src/games/feast/engine';
import { engine as feathers } from '../../src/games/feathers/engine';
import { engine as flappy } from '../../src/games/flappy/engine';
import { engine as maze } from '../../src/games/maze/engine';
import { engine as snake } from '../../src/games/snake/engine';
import { isEndlessLevel } from '../../src/games/maze/info';

export const RULEBOOK = [snake, maze, feast, flappy, duel, bird, feathers].flatMap(
  ({ rules }) => rules,
);

/** What a code holds, with the rules of its variant. */
export function decodeWithRules(code: string) {
  const link = decodeRun(RULEBOOK, code);
  return { ...link, game: rulesFor(RULEBOOK, link.run) };
}

fc.configureGlobal({ seed: 20260101, numRuns: 100 });

export const seeds = fc.integer({ min: 0, max: 0xffffffff });
export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const movesOf = (game: Game, maxLength = 200) =>
  fc.array(fc.option(fc.nat(game.moveCount - 1), { freq: 3 }), { maxLength, size: 'max' });

export function begin<State>(game: Game<State>, options = {}, seed = 1) {
  return game.start(withDefaults(game.options, options), seed);
}

/** The state after one step for each of seat 0's moves. */
export function after<State>(game: Game<State>, state: State, ...moves: (number | null)[]) {
  return moves.reduce((now, move) => game.step(now, [move]).state, state);
}

/** Plays until the game ends or `steps` are taken, recording the run and every state. */
export function play<State>(
  game: Game<State>,
  options: Record<string, string>,
  seed: number,
  steps: number,
  choose: (state: State, step: number) => (number | null)[],
) {
  let run = newRun(game, withDefaults(game.options, options), seed);
  let state = game.start(run.options, seed);
  const states = [state];
  for (let step = 0; step < steps && !game.outcome(state); step++) {
    const moves = choose(state, step);
    run = record(game, run, moves);
    state = game.step(state, moves).state;
    states.push(state);
  }
  return { run, state, states };
}

/** A run of any game, with any options, and moves made at random. */
export const runs = fc.constantFrom(...RULEBOOK).chain((game) => {
  const options = Object.entries(game.options).map(([name, { values, variant }]) => [
    name,
    variant ? fc.constant(variant === game.variant ? 'on' : 'off') : fc.constantFrom(...values),
  ]);
  return (
    fc
      .tuple(fc.record(Object.fromEntries(options)), seeds, movesOf(game), movesOf(game))
      // An endless maze has no pace without a clock.
      .filter(([{ level, pace }]) => !(pace === 'turns' && isEndlessLevel(level)))
      .map(([options, seed, ...bySeat]) => ({
        game,
        ...play(game, options, seed, bySeat[0].length, (_, step) =>
          range(game.seats(options)).map((seat) => bySeat[seat][step] ?? null),
        ),
      }))
  );
});

/** A cursor at the run's last step, without waiting between slices. */
export function cursorAtEnd<State>(game: Game<State>, run) {
  const playing = Cursor.through(game, run);
  for (let next = playing.next(); ; next = playing.next()) if (next.done) return next.value;
}

export const lastState = <State>(game: Game<State>, run) => cursorAtEnd(game, run).state;
