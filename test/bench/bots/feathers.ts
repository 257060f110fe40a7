// Every daily course of ten years: that it is fair and hard, and how long it takes to draw.
import { seedOf, shiftDay } from '../../../src/data/day';
import { courseFor } from '../../../src/games/feathers/rules/course';
import { TURNS } from '../../../src/games/feathers/rules/flight';
import { legsOf, plan } from '../../../src/games/feathers/rules/search';
import { isFairAndHard } from '../../tools/courses';
import { median, quantile } from '../stats';

const days = Array.from({ length: 3660 }, (_, ahead) => {
  const seed = seedOf(shiftDay('2026-12-25', ahead));
  const began = performance.now();
  const course = courseFor(seed);
  return { seed, ...course, ms: performance.now() - began };
});
const [times, pars] = [days.map(({ ms }) => ms), days.map(({ par }) => par)];
const good = days.filter(({ seed }) => isFairAndHard(seed)).length;
const shareOfPar = (foresight: number) =>
  median(
    days.map(
      ({ start, par }) => Math.max(0, plan(legsOf(start, TURNS), start, foresight).stars) / par,
    ),
  );

console.log(`Feathers: ${good} of ${days.length} dailies are fair and hard (must: all)`);
console.log(`Par from ${Math.min(...pars)} to ${Math.max(...pars)}, median ${median(pars)}`);
console.log(
  `A course takes ${median(times).toFixed(0)} ms, and ${quantile(times, 0.99).toFixed(0)} at the 99th percentile (limit 100)`,
);
for (const turns of [2, 3, 5])
  console.log(
    `Looking ${turns} turns ahead takes a median ${Math.round(100 * shareOfPar(turns))}% of par`,
  );
if (good < days.length) process.exitCode = 1;
