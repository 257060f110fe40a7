import { setTimeout as pause } from 'node:timers/promises';
import type { Player } from '../../e2e/player';
import { newPlayer, slowCpu } from '../rig';

/** Counts the frames from the next `type` event until the board looks different. */
const countFrames = (type: string) => `void (window.answeredIn = new Promise((answered) => {
  const look = () => document.querySelector('.stage text-grid')?.shadowRoot.innerHTML
    ?? document.querySelector('canvas').toDataURL();
  const before = look();
  const inFrame = (count) => requestAnimationFrame(() => {
    // Resize observers run after every frame callback, and before the paint.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      if (look() !== before) answered(count);
      else inFrame(count + 1);
    });
    observer.observe(document.documentElement);
  });
  addEventListener('${type}', () => inFrame(1), { once: true, capture: true });
}))`;

const INPUTS: [game: string, event: string, (player: Player) => Promise<void>][] = [
  ['snake', 'pointermove', (player) => player.swipe('up')],
  ['bird', 'pointerdown', (player) => player.tap('Flap 2')],
  ['flappy', 'pointerdown', (player) => player.down(200, 400).then(() => player.up())],
];

export async function response() {
  console.log('Frames from a swipe or flap to its picture, worst of 5 (limit 1)');
  for (const [game, event, act] of INPUTS) {
    const player = await newPlayer();
    await slowCpu(player);
    const frames = [];
    for (let seed = 0; seed < 5; seed++) {
      await player.open(`#/${game}?seed=${seed}`);
      await pause(500);
      await player.page.evaluate(countFrames(event));
      await act(player);
      frames.push(await player.page.evaluate<number>('answeredIn'));
    }
    console.log(`  ${game}: ${Math.max(...frames)}`);
    await player.page.close();
  }
}
