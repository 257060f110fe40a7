import { setTimeout as pause } from 'node:timers/promises';
import { COUNT_WAKES, holdings, playAndLeave, RESTS } from '../../tools/upkeep';
import { newPlayer } from '../rig';

export async function idling() {
  console.log('Callbacks and frames in 3 s of rest (limit none)');
  for (const [name, [address, ...keys]] of Object.entries(RESTS)) {
    const player = await newPlayer();
    const { page } = player;
    const browser = page.context().browser()!;
    await page.addInitScript(COUNT_WAKES);
    await player.open(address);
    await player.press(...keys);
    await pause(1500);
    await page.evaluate('wakes = 0');
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await pause(3000);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const frames = traceEvents.filter((event) => event.name === 'PrePaint').length;
    console.log(`  ${name}: ${await page.evaluate('wakes')} and ${frames}`);
    await page.close();
  }
}

export async function leaks() {
  const player = await newPlayer();
  await player.open('');
  // Until then the heap is still filling with compiled code.
  await playAndLeave(player, 200);
  const before = await holdings(player);
  await playAndLeave(player, 200);
  const after = await holdings(player);
  console.log(`Playing and leaving 200 games
  listeners: ${before.listeners} to ${after.listeners}
  nodes: ${before.nodes} to ${after.nodes}
  heap: ${Math.round(before.heap / 1000)} to ${Math.round(after.heap / 1000)} kB`);
  await player.page.close();
}
