// Plays Feathers through its rules, as a player who sees only the screen.
import { withDefaults } from '../../src/core/options';
import { BIRD_COLUMN, COLUMNS, covers, ROWS } from '../../src/games/bird/rules';
import { feathersAutopilot } from '../../src/games/feathers/bots/autopilot';
import { takeTurn } from '../../src/games/feathers/rules/flight';
import { feathers, flightOf, safeFlaps } from '../../src/games/feathers/rules/game';
import { flapsLeft } from '../../src/games/feathers/rules/hand';
import { DOOMED, legsOf, mostStars } from '../../src/games/feathers/rules/search';

/** The most stars after so many more turns, by trying every sequence of flaps. */
export function bruteForce(flight, turns: number): number {
  if (flight.outcome) return -Infinity;
  if (turns === 0) return flight.score;
  return Math.max(
    ...flapsLeft(flight).map((flap) => bruteForce(takeTurn(flight, flap), turns - 1)),
  );
}

/** The flaps after which the course can still be finished. */
export function flapsThatGoOn(view): number[] {
  const turnsLeft = view.turns - view.flaps.length - 1;
  return safeFlaps(view).filter((flap) => {
    const next = takeTurn(flightOf(view), flap);
    return mostStars(legsOf(next, turnsLeft), next) > DOOMED;
  });
}

export const lookingAhead =
  (foresight: number, choices = flapsLeft) =>
  (view) => {
    const turns = Math.min(foresight, view.turns - view.flaps.length);
    const flaps = choices(view);
    const totals = flaps.map((flap) => bruteForce(takeTurn(view, flap), turns - 1));
    return flaps[totals.indexOf(Math.max(...totals))];
  };

export const onScreen = (view) => feathersAutopilot.decide(view, 0, null)[0];

/** The next flap of the finish with the fewest stars. */
export function fewestStars(view): number {
  const known = new Map<string, number>();
  function starsAfter(flight, flap: number, turnsLeft: number): number {
    const next = takeTurn(flight, flap);
    const key = `${turnsLeft} ${next.row} ${next.spent}`;
    if (!known.has(key))
      known.set(key, turnsLeft > 1 ? Math.min(...totals(next, turnsLeft - 1)) : 0);
    return next.score - flight.score + known.get(key)!;
  }
  const totals = (flight, turnsLeft: number): number[] =>
    safeFlaps(flight).map((flap) => starsAfter(flight, flap, turnsLeft));
  const all = totals(flightOf(view), view.turns - view.flaps.length);
  return safeFlaps(view)[all.indexOf(Math.min(...all))]!;
}

/** The last state of a run whose flaps are chosen from what is on screen. */
export function flyCourse(seed: number, choose, options = {}) {
  let state = feathers.start(withDefaults(feathers.options, options), seed);
  while (!feathers.outcome(state))
    state = feathers.step(state, [choose(feathers.view(state))]).state;
  return state;
}

/** The 20 columns on screen, as rows of text. */
export function firstScreen({ row: bird, obstacles, stars, spares, winds }): string[] {
  const glyphAt = (row: number, column: number) => {
    if (column === BIRD_COLUMN && row === bird) return '@';
    if (obstacles.some((one) => one.column === column && covers(one, row))) return '#';
    if (stars[column] === row) return '*';
    if (spares[column] === row) return '+';
    return winds[column] ? '^' : '.';
  };
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => glyphAt(row, column)).join(''),
  );
}
