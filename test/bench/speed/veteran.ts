import { setTimeout as pause } from 'node:timers/promises';
import { newPlayer, site, slowCpu } from '../rig';
import { medians } from '../stats';
import { tenYears } from '../ten-years';

/** Notes when the live menu, with all that it shows of the player, has been painted. */
const TIME_MENU = `new MutationObserver((_, observer) => {
  if (!document.querySelector('menu-screen main')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.menuAt = performance.now())));
}).observe(document, { childList: true, subtree: true })`;

async function timeToMenu(texts: Record<string, string>) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, cdp } = player;
  await player.store(texts);
  await player.open('');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto('about:blank');
  await page.addInitScript(TIME_MENU);
  await pause(1000);
  await slowCpu(player);
  await cdp.send('Page.navigate', { url: site.url });
  await pause(3000);
  const time = await page.evaluate<number>('menuAt');
  await page.close();
  return time;
}

export async function veteran() {
  const texts = tenYears(new Date().toISOString().slice(0, 10));
  const [empty, full] = await medians(7, [() => timeToMenu({}), () => timeToMenu(texts)]);
  const megabytes = (2 * Object.entries(texts).flat().join('').length) / 1e6;
  console.log(`Ten years of daily play
  storage, at two bytes for a character: ${megabytes.toFixed(2)} MB (limit 2)
  the installed app's live menu: ${full!.toFixed(0)} ms, ${(full! / empty!).toFixed(2)} x an empty profile's ${empty!.toFixed(0)} ms (limit 1.5 x)`);
}
