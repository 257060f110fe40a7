// What the tests of the editor share.
import type { Player } from './player';

export const LEVEL = 'Mine\n#######\n#.....#\n#o@.1.#\n#.....#\n#######';
export const LARGEST = Array.from({ length: 40 }, (_, row) =>
  (row === 20 ? 'o@' : '').padEnd(80, '.'),
).join('\n');

export const field = ({ page }: Player) => page.getByRole('textbox', { name: 'Level text' });
export const rowOf = async (player: Player, row: number) =>
  (await field(player).inputValue()).split('\n')[row];

export async function centreOf({ page }: Player, row: number, column: number) {
  const { x, y } = await page
    .locator('text-grid')
    .evaluate(
      (grid, [row, column]) => grid.centreOf(row * grid.picture.columns + column),
      [row, column],
    );
  return [x, y] as const;
}

/** Opens the editor with this level on it, scrolled to the board. */
export async function openWith(player: Player, text: string) {
  await player.open('#/editor');
  await field(player).fill(text);
  await field(player).blur();
  await player.page.evaluate(() => scrollTo(0, 0));
}

export const draftTexts = async (player: Player) =>
  Object.entries(await player.stored())
    .filter(([key]) => key.startsWith('ascii-arcade/levels/'))
    .map(([, text]) => JSON.parse(text).data.text)
    .sort();
