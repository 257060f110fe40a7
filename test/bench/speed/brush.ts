import { setTimeout as pause } from 'node:timers/promises';
import { centreOf, openWith } from '../../e2e/editing';
import { TOO_OPEN } from '../../tools/large-levels';
import { busyTime, newPlayer, slowCpu } from '../rig';
import { median } from '../stats';

interface Answer {
  frames: number;
  ms: number;
  wasSolving: boolean;
}

/** From the moment of the next touch, which may wait behind a slice, until the board looks different. */
const TIME_TOUCH = `void (window.answer = new Promise((answered) => {
  const look = () => document.querySelector('text-grid').shadowRoot.innerHTML;
  const before = look();
  addEventListener('pointerdown', ({ timeStamp }) => {
    const wasSolving = document.querySelector('.par .spoken') !== null;
    const inFrame = (frames) => requestAnimationFrame(() => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        const ms = performance.now() - timeStamp;
        if (look() !== before) answered({ frames, ms, wasSolving });
        else inFrame(frames + 1);
      });
      observer.observe(document.documentElement);
    });
    inFrame(1);
  }, { once: true, capture: true });
}))`;

const STROKES = 15;

function summary(answers: Answer[]) {
  const times = answers.map(({ ms }) => ms);
  const frames = Math.max(...answers.map((answer) => answer.frames));
  return `frame ${frames} at worst; median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, of ${answers.length}`;
}

export async function brush() {
  const player = await newPlayer();
  const { page } = player;
  const settled = () => page.locator('.par .spoken').waitFor({ state: 'detached' });
  await openWith(player, TOO_OPEN);
  await settled();
  await slowCpu(player);

  const answers: Answer[] = [];
  const waits = [];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const cells = [
      await centreOf(player, 5, 4 + stroke * 4),
      await centreOf(player, 9, 4 + stroke * 4),
    ];
    let start = 0;
    // The first touch finds the solver idle, and sets it to work for the second.
    for (const cell of cells) {
      await page.evaluate(TIME_TOUCH);
      await player.down(...cell);
      answers.push(await page.evaluate<Answer>('answer'));
      await player.up();
      start = performance.now();
      await page.waitForFunction(() => document.querySelector('.par .spoken'));
    }
    await page.waitForFunction(() => !document.querySelector('.par .spoken'));
    waits.push(performance.now() - start);
    await pause(300);
  }

  console.log('From a touch to its wall, on an open board of 80 x 40 (limit: frame 1)');
  console.log(`  while the solver works: ${summary(answers.filter((one) => one.wasSolving))}`);
  console.log(`  while it is idle: ${summary(answers.filter((one) => !one.wasSolving))}`);
  console.log(`  from a stroke to "Too open to work out": ${median(waits).toFixed(0)} ms`);
  const busy = await busyTime(player, () => pause(1000));
  console.log(`  main thread in the second after that: ${busy.toFixed(0)} ms`);
  await page.close();
}
