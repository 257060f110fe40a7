// Every daily course of ten years: that it keeps the promises of its kind, and how long it takes to draw.
import { WEEK } from '../../../src/games/feathers/info';
import { courseFor, SPARE_SEED } from '../../../src/games/feathers/rules/course';
import { KINDS } from '../../../src/games/feathers/rules/kinds';
import { legsOf, plan } from '../../../src/games/feathers/rules/search';
import { dailyAfter, faultsOf } from '../../tools/course-judge';
import { median, quantile } from '../stats';

const LIMIT_MS = 100;

/** The time is the processor's, which other programs on the machine disturb less than the clock's. */
const days = Array.from({ length: 3660 }, (_, ahead) => {
  const daily = dailyAfter(ahead);
  const began = process.cpuUsage();
  const course = courseFor(daily.seed, KINDS[daily.kind]);
  const { user, system } = process.cpuUsage(began);
  return { ...daily, ...course, ms: (user + system) / 1000 };
});

function shareOfPar(courses, foresight: number): string {
  const shares = courses.map(
    ({ start, turns, par }) =>
      Math.max(0, plan(legsOf(start, turns), start, foresight).stars) / par,
  );
  return `${Math.round((100 * shares.reduce((sum, share) => sum + share)) / shares.length)}%`;
}

console.log(`Feathers (must: all sound, none spare, and ${LIMIT_MS} ms at the 99th percentile)`);
for (const kind of WEEK) {
  const own = days.filter((day) => day.kind === kind);
  const [times, pars] = [own.map(({ ms }) => ms), own.map(({ par }) => par)];
  const unsound = own.flatMap((one) => faultsOf(one, kind).map((fault) => `${one.day} ${fault}`));
  const spare = JSON.stringify(courseFor(SPARE_SEED, KINDS[kind]).start);
  const spares = own.filter(({ start }) => JSON.stringify(start) === spare).length;
  console.log(
    [
      `${kind}: ${own.length} dailies, ${unsound.join(', ') || 'all sound'}, ${spares} spare`,
      `par ${Math.min(...pars)} to ${Math.max(...pars)}, median ${median(pars)}`,
      `foresight 2, 3 and 5 takes ${[2, 3, 5].map((turns) => shareOfPar(own, turns)).join(', ')}`,
      `${median(times).toFixed(0)} ms, and ${quantile(times, 0.99).toFixed(0)} at the 99th percentile`,
    ].join('; '),
  );
  if (unsound.length > 0 || spares > 0) process.exitCode = 1;
}
