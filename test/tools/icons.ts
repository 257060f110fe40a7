// Draws the app's icons into public/, those of the shortcuts from the menu in dist/. Needs pngquant.
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { launchOptions } from './chromium';
import { savePng } from './png';
import { serve } from './server';

const font = readFileSync('src/ui/styles/jetbrains-mono.woff2', 'base64');
const links = [
  [50, 26],
  [74, 26],
  [74, 50],
  [74, 74],
  [50, 74],
  [26, 74],
];
const glyph = (text: string, x: number, y: number) =>
  `<text x="${x}" y="${y + 5.2}">${text}</text>`;

/** `scale` keeps the snake inside the part of the icon that a launcher's mask leaves. */
const icon = (radius: number, scale: number) => `
  <style>@font-face { font-family: Mono; src: url(data:font/woff2;base64,${font}) }</style>
  <svg viewBox="0 0 100 100" style="position: fixed; inset: 0; font: 18px Mono" text-anchor="middle">
    <rect width="100" height="100" rx="${radius}" fill="#0d1017"/>
    <g transform-origin="50 50" transform="scale(${scale})" fill="#0b1510">
      <path d="M26 26H74V74H26" fill="none" stroke="#5fdc8f" stroke-width="22"
        stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M38 15H26a11 11 0 0 0 0 22H38z" fill="#cdfbdd"/>
      ${glyph('@', 27, 25.4)} ${links.map(([x, y]) => glyph('o', x!, y!)).join('')}
      <g fill="#ff8069">${glyph('0', 26, 51.4)}</g>
    </g>
  </svg>`;

const browser = await chromium.launch(launchOptions());
for (const [name, size, radius, scale] of [
  ['icon', 192, 22, 1],
  ['icon', 512, 22, 1],
  ['maskable', 512, 0, 0.8],
  ['apple', 180, 0, 0.95],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(icon(radius, scale));
  await page.evaluate(() => document.fonts.ready);
  savePng(`public/icons/${name}-${size}.png`, await page.screenshot({ omitBackground: true }), 16);
}

const site = await serve();
const menu = await browser.newPage({
  colorScheme: 'dark',
  deviceScaleFactor: 2,
  bypassCSP: true,
  serviceWorkers: 'block',
});
// With no script, the puzzles' cards keep their previews in place of today's boards.
await menu.route('**/assets/*.js', (route) => route.abort());
await menu.goto(site.url);
await menu.addStyleTag({
  content:
    '.small-board, .preview { width: 96px !important; height: 96px !important; min-height: 0 !important; border-radius: 0 }',
});
for (const card of await menu.locator('.card').all()) {
  const [, id] = /="#\/(\w+)/.exec(await card.evaluate((one) => one.outerHTML))!;
  const { x, y } = await card
    .locator('.preview')
    .evaluate((preview) => (preview.scrollIntoView(), preview.getBoundingClientRect().toJSON()));
  savePng(
    `public/shortcuts/${id}.png`,
    await menu.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 96, height: 96 } }),
    32,
  );
}
await Promise.all([browser.close(), site.stop()]);
