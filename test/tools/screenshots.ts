// Plays the production build and saves the pictures of the manifest, link previews and the README. Needs pngquant.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { Player, type Way } from '../e2e/player';
import links from '../fixtures/links-1.json' with { type: 'json' };
import { launchOptions } from './chromium';
import { savePng } from './png';
import { serve } from './server';

const site = await serve();
const browser = await chromium.launch(launchOptions());

async function shoot(address: string, play: (player: Player) => Promise<void>, settings = {}) {
  const phone = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const page = await browser.newPage({
    ...phone,
    colorScheme: 'dark',
    serviceWorkers: 'block',
    ...settings,
  });
  const player = await Player.at(page, site.url);
  await player.open(address);
  await play(player);
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ animations: 'disabled' });
}

async function chaseFood(player: Player, steps: number) {
  for (let step = 0; step < steps; step++) {
    const rows = await player.rows();
    const [row, column] = await player.find('@');
    const [foodRow, foodColumn] = await player.find(/\d/);
    const ways: [Way, number, number][] = [
      ['up', row - 1, column],
      ['down', row + 1, column],
      ['left', row, column - 1],
      ['right', row, column + 1],
    ];
    const distance = ([, y, x]: [Way, number, number]) =>
      Math.abs(y - foodRow) + Math.abs(x - foodColumn);
    const [best] = ways
      .filter(([, y, x]) => /[ \d]/.test(rows[y]?.[x] ?? '#'))
      .sort((a, b) => distance(a) - distance(b));
    await player.step(best![0]);
  }
}

const flap = (player: Player) => player.press(...'01101');
const menu = await shoot('#/', async () => {});
const snake = await shoot('#/snake?seed=3', (player) => chaseFood(player, 230));
const bird = await shoot('#/bird?seed=1', flap, { colorScheme: 'light' });
savePng('public/screenshots/menu.png', menu, 64);
savePng('public/screenshots/snake.png', snake, 64);
savePng(
  'public/screenshots/bird.png',
  await shoot('#/bird?seed=1', flap, { viewport: { width: 844, height: 390 } }),
  64,
);

const duel = await shoot(
  `#/replay/${links.find(({ game }) => game === 'duel')!.code}`,
  (player) =>
    player
      .button('Watch')
      .tap()
      .then(() => player.wait(14_000)),
  { colorScheme: 'light' },
);
const flappy = await shoot('#/flappy?seed=1&autopilot=on', (player) => player.wait(7300));
const phones = [menu, bird, snake, duel, flappy];
const sheet = await browser.newPage({ viewport: { width: phones.length * 410, height: 864 } });
const image = (png: Buffer) =>
  `<img width="390" style="margin: 10px; border-radius: 24px" src="data:image/png;base64,${png.toString('base64')}">`;
await sheet.setContent(
  `<body style="display: flex; margin: 0">${phones.map(image).join('')}</body>`,
);
savePng('docs/screens.png', await sheet.screenshot({ omitBackground: true }), 256);

const preview = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await preview.setContent(`
  <style>@font-face { font-family: Mono; src: url(data:font/woff2;base64,${readFileSync('src/ui/styles/jetbrains-mono.woff2', 'base64')}) }</style>
  <body style="margin: 0; background: #0d1017; color: #eeede5; font: 64px Mono; overflow: hidden">
    <p style="margin: 36px; text-align: center"><span style="color: #5fdc8f">@ooo</span> ASCII Arcade</p>
    <div style="display: flex; zoom: 0.95; justify-content: center">${[snake, bird, flappy].map(image).join('')}</div>
  </body>`);
await preview.evaluate(() => document.fonts.ready);
savePng('public/preview.png', await preview.screenshot(), 128);

await browser.close();
await site.stop();
