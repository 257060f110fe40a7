// Draws the app's icons into public/, with the menu's own pictures and styles from dist/. Needs pngquant.
import { chromium } from '@playwright/test';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { SNAKE_LEGEND } from '../../src/games/legends';
import { picture } from '../../src/ui/picture';
import { launchOptions } from './chromium';
import { savePng } from './png';
import { serve } from './server';

const SNAKE = collectResultSync(render(picture(['ooo', 'o  ', '@ 0'], SNAKE_LEGEND)));

const site = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  colorScheme: 'dark',
  bypassCSP: true,
  serviceWorkers: 'block',
});
await page.route('**/assets/*.js', (route) => route.abort());
await page.goto(site.url);
const shortcuts = await page.locator('.card').evaluateAll((cards) =>
  cards.map((card) => ({
    id: /="#\/(\w+)/.exec(card.outerHTML)![1],
    svg: card.querySelector('.picture')!.outerHTML,
  })),
);

/** `share` keeps the picture inside the part of the icon that a launcher's mask leaves. */
async function save(path: string, svg: string, size: number, share: number, radius = 0) {
  await page.setViewportSize({ width: size, height: size });
  await page.evaluate(
    (html) => {
      document.documentElement.style.background = 'none';
      document.body.innerHTML = html;
      return document.fonts.ready.then(() => {});
    },
    `<div style="position: fixed; inset: 0; display: grid; padding: ${50 - share * 50}%;
      align-content: center; border-radius: ${radius}%; background: var(--page)">${svg}</div>`,
  );
  savePng(`public/${path}.png`, await page.screenshot({ omitBackground: true }), 16);
}

await save('icons/icon-192', SNAKE, 192, 0.74, 18);
await save('icons/icon-512', SNAKE, 512, 0.74, 18);
await save('icons/maskable-512', SNAKE, 512, 0.56);
await save('icons/apple-180', SNAKE, 180, 0.7);
for (const { id, svg } of shortcuts) await save(`shortcuts/${id}`, svg, 192, 0.76);
await Promise.all([browser.close(), site.stop()]);
