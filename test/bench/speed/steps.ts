import { setTimeout as pause } from 'node:timers/promises';
import { gridOf } from '../../../src/games/snakes/rules/options';
import { areaOf, type Grid } from '../../../src/games/snakes/rules/grid';
import { ARROWS } from '../../../src/input/keys';
import type { Player } from '../../e2e/player';
import { asSaved, longSnakeRun, round } from '../long-run';
import { busyTime, newPlayer, slowCpu, traced } from '../rig';
import { medians } from '../stats';
import { baselines } from './baselines';

const CURSOR = `document.querySelector('play-screen').visit.loop.cursor`;

/** After each step, presses the key that keeps the snake on its round. */
const steering = (grid: Grid) => `{
  const turns = ${JSON.stringify(Array.from({ length: areaOf(grid) }, (_, cell) => round(grid, cell)))};
  const cursor = ${CURSOR}, later = setTimeout;
  const steer = () => {
    const [{ links, heading }] = cursor.state.arena.snakes;
    const code = ${JSON.stringify(ARROWS)}[turns[links[0]]];
    if (turns[links[0]] !== heading) dispatchEvent(new KeyboardEvent('keydown', { code, key: code }));
  };
  window.setTimeout = (run, delay) => later(() => (run(), steer()), delay);
}`;

/** The main thread's milliseconds for each step, once the page has warmed up. */
async function costPerStep(player: Player, countSteps: string) {
  await slowCpu(player);
  await pause(5000);
  const first = await player.page.evaluate<number>(countSteps);
  const busy = await busyTime(player, () => pause(6000));
  const steps = (await player.page.evaluate<number>(countSteps)) - first;
  await player.page.close();
  if (steps < 20) throw new Error(`Only ${steps} steps were taken.`);
  return busy / steps;
}

async function ticker() {
  const player = await newPlayer();
  // The pace of a snake of 8 links.
  await player.page.goto(`${baselines.url}ticker.html?162`);
  return costPerStep(player, 'count');
}

async function steered(data: ReturnType<typeof longSnakeRun>) {
  const player = await newPlayer();
  await player.store(asSaved(data));
  await player.open('#/snake');
  await player.page.evaluate(steering(gridOf(data.run.options)));
  await player.press('p');
  await player.page.locator('snake-motion .head').first().waitFor();
  return player;
}

function snakeOf(links: number, size: string) {
  const data = longSnakeRun((_, length) => length < links, size, 'tall');
  return async () => costPerStep(await steered(data), `${CURSOR}.run.steps`);
}

/** A step is one timer, and at this length comes at most every 150 ms. All other calls count. */
async function callsBetweenSteps() {
  const data = longSnakeRun((_, length) => length < 8, 'medium', 'tall');
  const player = await steered(data);
  // The end of a sound is an event, which would count.
  await player.page.evaluate(
    `localStorage['ascii-arcade/settings'] = '{"format":1,"data":{"sound":false}}'`,
  );
  await pause(1000);
  const events = await traced(player, 5000);
  await player.page.close();
  const timers = events.filter(({ name }) => name === 'TimerFire');
  if (timers.length < 20) throw new Error(`Only ${timers.length} steps were traced.`);
  const isInStep = ({ ts }) => timers.some((step) => ts >= step.ts && ts <= step.ts + step.dur);
  const mostSteps = Math.ceil(5000 / 150);
  const others = events.filter((event) => event.name === 'FunctionCall' && !isInStep(event));
  return others.length + Math.max(0, timers.length - mostSteps);
}

/** The mean time from one step to the next in the largest level, at the fast pace of 110 ms. */
async function largestMaze() {
  const row = (at: number) =>
    at === 20 ? 'o@'.padEnd(80, '.') : at % 2 ? '#.'.repeat(40) : '1'.padEnd(80, '.');
  const text = Array.from({ length: 40 }, (_, at) => row(at)).join('\n');
  const player = await newPlayer();
  await player.store({ 'ascii-arcade/levels/maze/big': { format: 1, data: { text, changed: 1 } } });
  await player.open('#/maze?draft=big&pace=fast');
  await slowCpu(player);
  await player.press('d');
  await pause(2000);
  const now = () => player.page.evaluate<number[]>(`[performance.now(), ${CURSOR}.step]`);
  const [[from, first], [to, last]] = [await now(), await pause(10_000).then(now)];
  await player.page.close();
  return (to! - from!) / (last! - first!);
}

export async function steps() {
  const [page, usual, short, long] = await medians(5, [
    ticker,
    snakeOf(8, 'medium'),
    snakeOf(8, 'large'),
    snakeOf(800, 'large'),
  ]);
  const against = (time: number, base: number) =>
    `${time.toFixed(1)} ms, ${(time / base).toFixed(2)} x`;
  console.log(`Main thread, for each step
  a page that changes one character: ${page.toFixed(1)} ms
  Snake, medium and tall, 8 links: ${against(usual, page)} that page (limit 4.5, aim 3)
  Snake, large, 8 links: ${against(short, page)} that page
  Snake, large, 800 links: ${against(long, short)} 8 links (limit 1.5)
Calls of script between the steps of a gliding snake: ${await callsBetweenSteps()} (limit none)
A step of an 80 x 40 maze lasts ${(await largestMaze()).toFixed(0)} ms (its pace is 110)`);
}
