import { withDefaults } from '../../src/core/options';
import { duel } from '../../src/games/duel/rules';
import { play } from '../unit/helpers';
import { greedy } from '../unit/snake-helpers';

/** A saved Duel against the easiest rival, which Green wins in the next step whatever Blue does. */
export function nearlyWon() {
  const options = withDefaults(duel.options, { rival: 'easy', size: 'small' });
  const moves = (state) => {
    const turn = greedy(state.arena);
    return [duel.admits(state, 0, [], turn) ? turn : null, null];
  };
  for (let seed = 0; ; seed++) {
    const { run, states } = play(duel, options, seed, 500, moves);
    const winsAnyway = [null, 0, 1, 2, 3].every(
      (blue) => duel.outcome(duel.step(states.at(-2), [null, blue]).state)?.winner === 0,
    );
    if (!winsAnyway) continue;
    const earlier = play(duel, options, seed, run.steps - 1, moves);
    return { run: earlier.run, score: duel.score(earlier.state) };
  }
}
