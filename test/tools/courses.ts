// Judges Feathers by playing it, with no part of the search that draws its courses.
import { feathersAutopilot } from '../../src/games/feathers/bots/autopilot';
import { flapsLeft, takeTurn, TURNS } from '../../src/games/feathers/rules/flight';
import { feathers } from '../../src/games/feathers/rules/game';

/** The most stars after so many more turns, by trying every sequence of flaps. */
export function bruteForce(flight, turns: number): number {
  if (flight.outcome) return -Infinity;
  if (turns === 0) return flight.score;
  return Math.max(
    ...flapsLeft(flight.spent).map((flap) => bruteForce(takeTurn(flight, flap), turns - 1)),
  );
}

export const lookingAhead = (foresight: number) => (view) => {
  const turns = Math.min(foresight, TURNS - view.flaps.length);
  const flaps = flapsLeft(view.spent);
  const totals = flaps.map((flap) => bruteForce(takeTurn(view, flap), turns - 1));
  return flaps[totals.indexOf(Math.max(...totals))];
};

export const onScreen = (view) => feathersAutopilot.decide(view, 0, null)[0];

/** The last state of a run whose flaps are chosen from what is on screen. */
export function flyCourse(seed: number, choose) {
  let state = feathers.start({}, seed);
  while (!feathers.outcome(state))
    state = feathers.step(state, [choose(feathers.view(state))]).state;
  return state;
}

export function isFairAndHard(seed: number) {
  const starsOf = ({ flight }) => (flight.outcome.winner === 0 ? flight.score : -Infinity);
  const best = flyCourse(seed, onScreen);
  return starsOf(best) === best.par && starsOf(flyCourse(seed, lookingAhead(3))) <= best.par - 2;
}
