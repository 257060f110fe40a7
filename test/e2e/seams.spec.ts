import { expect, test } from './fixtures';
import type { Player } from './player';

const BOARDS = {
  "ASCII Bird's obstacles": { address: '#/bird?seed=1', solid: '.pipe', keys: ['2', '0', '2'] },
  "Feathers' obstacles": { address: '#/feathers?course=storm&seed=7', solid: '.pipe', keys: [] },
  "Feathers' updraughts": { address: '#/feathers?course=wind&seed=7', solid: '.wind', keys: [] },
  "Snake's walls": { address: '#/snake?seed=1', solid: '.wall', keys: [] },
  "A snake's links": {
    address: '#/maze?level=11&pace=turns',
    solid: '.link:not(.head, .away)',
    keys: [...'waawaaww'],
  },
  "Maze's walls": { address: '#/maze?level=5', solid: '.wall', keys: [] },
};

/** Screens on which rows do not end on whole pixels. */
const SCREENS = [
  [320, 568],
  [412, 915],
  [844, 390],
];

/** For each place where a solid cell stands on another, how far the colour strays across the joint. */
async function joints({ page }: Player, solid: string) {
  const png = await page.screenshot({ animations: 'disabled' });
  return page.locator(`.stage [part=row] ${solid}`).evaluateAll(async (spans, base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    const boxes = spans.map((span) => span.getBoundingClientRect());
    return boxes.flatMap((upper) =>
      boxes.flatMap((lower) => {
        const [left, right] = [
          Math.max(upper.left, lower.left),
          Math.min(upper.right, lower.right),
        ];
        if (Math.abs(upper.bottom - lower.top) > 1.5 || right - left < 5 || right > innerWidth)
          return [];
        // Beside the glyph, and within the cell's edge.
        const [x, y] = [left + 2.5, lower.top].map((px) => Math.floor(px * devicePixelRatio));
        const greens = canvas.getImageData(x!, y! - 2, 1, 5).data.filter((_, at) => at % 4 === 1);
        return Math.max(...greens) - Math.min(...greens);
      }),
    );
  }, png.toString('base64'));
}

// Whole ratios show no seams, since there each row is snapped to the pixels.
for (const deviceScaleFactor of [1.5, 2.625])
  test.describe(`at ${deviceScaleFactor} device pixels to one`, () => {
    test.use({ deviceScaleFactor });

    for (const [name, { address, solid, keys }] of Object.entries(BOARDS))
      test(`${name} have no seams between rows`, async ({ player, page }) => {
        await player.open(address);
        await player.press(...keys);
        const seamed = [];
        for (const [width, height] of SCREENS) {
          await page.setViewportSize({ width: width!, height: height! });
          const strays = await joints(player, solid);
          expect(strays.length).toBeGreaterThan(0);
          if (Math.max(...strays) > 3) seamed.push(`${width} x ${height}: ${Math.max(...strays)}`);
        }
        expect(seamed).toEqual([]);
      });
  });
