// How far a thumb gets in Rooms and where its runs end, and how far the bots get.
import type { Bot } from '../../../src/core/bot';
import { roomsAutopilot, towardsFood } from '../../../src/games/rooms/bots/autopilot';
import { rooms, type Rooms } from '../../../src/games/rooms/rules/game';
import { FIRST, TIERS } from '../../../src/games/rooms/rules/order';
import { botPlay } from '../../tools/bot-play';
import { median, quantile } from '../stats';
import { thumbPlay } from './thumb';

const ERROR_MS = 50;
const THUMB_SEEDS = 2000;
const BOT_SEEDS = 100;
const MAX_STEPS = 5000;

const quartiles = (values: number[], digits = 0): string => {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => quantile(values, at).toFixed(digits));
  return `${middle} (quartiles ${low} and ${high})`;
};
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

const thumbRuns = (count: number, pace: string) =>
  Array.from({ length: count }, (_, seed) => thumbPlay(seed, ERROR_MS, { pace }));
type Runs = ReturnType<typeof thumbRuns>;

function summary(runs: Runs): string {
  const minutes = runs.map(({ ms }) => ms / 60_000);
  const [numbers, scores] = [runs.map(({ end }) => end.number), runs.map(({ end }) => end.score)];
  return `${quartiles(minutes, 1)} minutes, room ${quartiles(numbers)}, score ${quartiles(scores)}`;
}

const runs = thumbRuns(THUMB_SEEDS, 'normal');
console.log(`Rooms, a thumb with ${ERROR_MS} ms of error, medians of ${THUMB_SEEDS} seeds`);
console.log(`  normal: ${summary(runs)} (target 2 to 4 minutes)`);
for (const pace of ['relaxed', 'fast'])
  console.log(`  ${pace}: ${summary(thumbRuns(THUMB_SEEDS / 20, pace))}`);
const shares = rooms
  .medals({ rooms: 'on' })
  .map(
    (mark) =>
      `${mark}: ${percent(runs.filter(({ end }) => end.score >= mark).length, runs.length)}`,
  );
console.log(`  Runs that reach each medal, ${shares.join(', ')}`);
const minutes = median(runs.map(({ ms }) => ms)) / 60_000;
if (minutes < 2 || minutes > 4) process.exitCode = 1;

console.log("  Runs that end in each room, and against its tier's mean (target at most 2)");
const endsIn = (name: string) => runs.filter(({ end }) => end.room.name === name).length;
for (const tier of [[FIRST], ...TIERS]) {
  const mean = tier.reduce((sum, { name }) => sum + endsIn(name), 0) / tier.length;
  for (const { name } of tier) {
    const visits = runs.flatMap(({ visited }) => visited).filter((one) => one === name).length;
    const ends = endsIn(name);
    console.log(
      `    ${name}: ${percent(ends, runs.length)}, ${(ends / mean).toFixed(2)} times the mean;`,
      `${percent(ends, visits)} of ${visits} visits`,
    );
    if (ends > 2 * mean) process.exitCode = 1;
  }
}

const careless: Bot<Rooms, null> = {
  start: () => null,
  decide: (view) => [towardsFood(view, false) ?? view.snakes[0].heading, null],
};

for (const [name, bot, seeds] of [
  ['the autopilot without care', careless, BOT_SEEDS],
  ['the autopilot', roomsAutopilot, BOT_SEEDS / 10],
] as const) {
  const ends = Array.from({ length: seeds }, (_, seed) =>
    rooms.view(botPlay(rooms, [bot], { seed, maxSteps: MAX_STEPS }).state),
  );
  console.log(
    `Rooms, ${name}, ${seeds} seeds: score ${quartiles(ends.map(({ score }) => score))},`,
    `room ${median(ends.map(({ number }) => number))},`,
    `${ends.filter(({ outcome }) => !outcome).length} alive after ${MAX_STEPS} steps`,
  );
}
