import { setTimeout as pause } from 'node:timers/promises';
import { newPlayer, site, slowCpu } from '../rig';
import { medians } from '../stats';
import { tenYears, yearOfFriends } from '../ten-years';

/** Notes when a screen, with all that it shows of the player, has been painted. */
const timeScreen = (element: string) => `new MutationObserver((_, observer) => {
  if (!document.querySelector('${element} main')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.paintedAt = performance.now())));
}).observe(document, { childList: true, subtree: true })`;

async function timeTo(element: string, address: string, texts: Record<string, string>) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const { page, cdp } = player;
  await player.store(texts);
  await player.open('');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto('about:blank');
  await page.addInitScript(timeScreen(element));
  await pause(1000);
  await slowCpu(player);
  await cdp.send('Page.navigate', { url: site.url + address });
  await pause(3000);
  const time = await page.evaluate<number>('paintedAt');
  await page.close();
  return time;
}

const today = () => new Date().toISOString().slice(0, 10);
const megabytesOf = (texts: object) =>
  ((2 * Object.entries(texts).flat().join('').length) / 1e6).toFixed(2);

async function compare(element: string, address: string, texts: Record<string, string>) {
  const [empty, full] = await medians(7, [
    () => timeTo(element, address, {}),
    () => timeTo(element, address, texts),
  ]);
  return `${full!.toFixed(0)} ms, ${(full! / empty!).toFixed(2)} x an empty profile's ${empty!.toFixed(0)} ms`;
}

export async function veteran() {
  const alone = tenYears(today());
  const texts = { ...yearOfFriends(today()), ...alone };
  console.log(`Ten years of daily play
  storage, at two bytes for a character: ${megabytesOf(alone)} MB
  with 30 friends: ${megabytesOf(texts)} MB (limit 2.5)
  the installed app's live menu: ${await compare('menu-screen', '', alone)}
  with 30 friends: ${await compare('menu-screen', '', texts)} (limit 1.4 x, aim 1.1 x)`);
}

export async function friends() {
  console.log(`30 friends and a year
  the installed app's table: ${await compare('friends-screen', '#/friends', yearOfFriends(today()))} (limit 1.5 x)`);
}
