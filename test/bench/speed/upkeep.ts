import { setTimeout as pause } from 'node:timers/promises';
import { COUNT_WAKES, holdings, playAndLeave, RESTS } from '../../tools/upkeep';
import { newPlayer, traced } from '../rig';

/** These come to rest by themselves, within a few seconds. */
const AFTER_EFFECTS = {
  'after a meal, a crash and a burst': ['#/snake?seed=20260705&beat=5', 'w'],
  'after a crash in Flappy': ['#/flappy?seed=1', 'Space'],
};

export async function idling() {
  console.log('Callbacks and frames in 3 s of rest (limit none)');
  for (const [name, [address, ...keys]] of Object.entries({ ...RESTS, ...AFTER_EFFECTS })) {
    const player = await newPlayer();
    const { page } = player;
    await page.addInitScript(COUNT_WAKES);
    await player.open(address);
    await player.press(...keys);
    await pause(name in AFTER_EFFECTS ? 6000 : 1500);
    await page.evaluate('wakes = 0');
    const frames = (await traced(player, 3000)).filter(({ name }) => name === 'PrePaint').length;
    console.log(`  ${name}: ${await page.evaluate('wakes')} and ${frames}`);
    await page.close();
  }
}

export async function leaks() {
  const player = await newPlayer();
  await player.open('');
  async function after200() {
    await playAndLeave(player, 200);
    // The last sounds hold a listener until they end, and so do the 3 s of silence after them.
    await pause(5000);
    return holdings(player);
  }
  // The first 200 warm the page up.
  const [before, after] = [await after200(), await after200()];
  console.log(`Playing and leaving 200 games
  listeners: ${before.listeners} to ${after.listeners}
  nodes: ${before.nodes} to ${after.nodes}
  heap: ${Math.round(before.heap / 1000)} to ${Math.round(after.heap / 1000)} kB`);
  await player.page.close();
}
