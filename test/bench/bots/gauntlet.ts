// How far each depth of foresight gets in Gauntlet, and what its fairness costs.
import type { Bot } from '../../../src/core/bot';
import { draw } from '../../../src/core/random';
import { birdAutopilot } from '../../../src/games/bird/bots/autopilot';
import { FLAPS, fly, ROWS, type Sky } from '../../../src/games/bird/rules';
import { gauntlet, STAGES } from '../../../src/games/gauntlet/rules';
import { flyGauntlet } from '../../tools/gauntlet-course';
import { median } from '../stats';

const SEEDS = [...Array(40).keys()];
const OBSTACLES = 100;

const lasts = (sky: Sky, turns: number): boolean =>
  !sky.outcome && (turns === 0 || FLAPS.some((_, flap) => lasts(fly(sky, flap), turns - 1)));

/** Takes the flap that ends nearest the middle, of those that can last for so many turns. */
const seeing = (turns: number): Bot<Sky, null> => ({
  start: () => null,
  decide(now) {
    const offCentre = (flap: number): number => Math.abs(fly(now, flap).row - ROWS / 2);
    const flaps = [...FLAPS.keys()].sort((a, b) => offCentre(a) - offCentre(b));
    return [flaps.find((flap) => lasts(fly(now, flap), turns - 1)) ?? 0, null];
  },
});

const blind: Bot<Sky, number> = { start: () => 0, decide: (_sky, _seat, flap) => [flap, 2 - flap] };

const PLAYERS: [string, Bot<Sky>][] = [
  ['blind', blind],
  ...[1, 2, 3, 4, 5].map((turns): [string, Bot<Sky>] => [`foresight ${turns}`, seeing(turns)]),
  ['all in view (must: all)', birdAutopilot],
];

console.log(`Gauntlet, ${SEEDS.length} seeds of ${OBSTACLES} obstacles`);
for (const [name, bot] of PLAYERS) {
  const scores = SEEDS.map((seed) => gauntlet.score(flyGauntlet(seed, OBSTACLES, bot).at(-1)!));
  const passed = scores.filter((score) => score === OBSTACLES).length;
  console.log(
    `  ${name}: median ${median(scores)}, best ${Math.max(...scores)}, ${passed} pass all`,
  );
  if (bot === birdAutopilot && passed < SEEDS.length) process.exitCode = 1;
}

/** How many numbers the generator gave between two of its states. */
const drawsBetween = (from: number, to: number): number =>
  from === to ? 0 : 1 + drawsBetween(draw(from, 1)[1], to);

// The start holds the first two or three obstacles. Later, one draw of each is for the spacing.
const made = SEEDS.flatMap((seed) =>
  flyGauntlet(seed, OBSTACLES).flatMap((after, at, states) => {
    const before = states[at - 1];
    if (!before || before.next.number === after.next.number) return [];
    const { number, column } = before.next;
    const parts = after.sky.obstacles.filter((part) => part.column === column - 2);
    const gap = parts.reduce((rows, { height }) => rows - height, ROWS);
    const isWidened = gap > STAGES.findLast(({ from }) => from <= number)!.gap;
    return number > OBSTACLES
      ? []
      : [{ draws: drawsBetween(before.random, after.random) - 1, isWidened }];
  }),
);
const draws = made.map((one) => one.draws);
console.log(
  `  ${(draws.reduce((sum, one) => sum + one) / draws.length).toFixed(2)} draws an obstacle,`,
  `${Math.max(...draws)} at most; ${made.filter((one) => one.isWidened).length} of ${made.length} gaps widened`,
);
