// In the editor, one slip never costs what the player made.
import { centreOf, draftTexts, field, LARGEST, LEVEL, openWith } from './editing';
import { expect, test } from './fixtures';
import type { Player } from './player';

const OTHER = 'Other\n#######\n#..2..#\n#o@..$#\n#.....#\n#######';
const name = ({ page }: Player) => page.getByRole('textbox', { name: 'Name' });
const copy = ({ page }: Player, text: string) =>
  page.evaluate((text) => navigator.clipboard.writeText(text), text);

async function startRun(player: Player) {
  await player.button('Play').press('Enter');
  await player.sees('Steps 0');
  await player.press('d');
  await player.wait(300);
  await player.press('p');
  await player.button('Edit').press('Enter');
  await field(player).waitFor();
}

test.describe('with the clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('Backspace to the start and a paste leave the draft, and make a new one', async ({
    player,
  }) => {
    await openWith(player, LEVEL);
    await field(player).press('Control+End');
    await player.press(...Array<string>(LEVEL.length).fill('Backspace'));
    await expect(field(player)).toHaveValue('');
    await copy(player, OTHER);
    await player.press('Control+v');
    await expect(field(player)).toHaveValue(OTHER);
    expect(await draftTexts(player)).toEqual([LEVEL, OTHER]);
  });

  test('a fenced level pasted at the end of the text is a new draft', async ({ player }) => {
    await openWith(player, LEVEL);
    await copy(player, `\n\`\`\`\n${OTHER}\n\`\`\``);
    await field(player).press('Control+End');
    await player.press('Control+v');
    await expect(field(player)).toHaveValue(OTHER);
    expect(await draftTexts(player)).toEqual([LEVEL, OTHER]);
  });

  test('Paste takes back what Copy text gave, from the middle of a chat', async ({
    player,
    page,
  }) => {
    await openWith(player, LEVEL);
    await player.button('Copy text').press('Enter');
    await player.button('Close').press('Enter');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await player.button('Delete').press('Enter');
    await copy(player, `Try this one!\n${copied}\nGood luck`);
    await player.button('Paste').press('Enter');
    await expect(field(player)).toHaveValue(LEVEL);
  });
});

test('where the clipboard may not be read, Paste offers a field', async ({ player, page }) => {
  await openWith(player, LEVEL);
  await player.button('Paste').tap();
  await expect(page.getByRole('textbox', { name: 'Level to paste' })).toBeFocused();
  await page.keyboard.insertText(OTHER);
  await expect(field(player)).toHaveValue(OTHER);
  expect(await draftTexts(player)).toEqual([LEVEL, OTHER]);
});

test('text that is not yet a level outlasts a reload, apart from the draft', async ({ player }) => {
  await openWith(player, LEVEL);
  await field(player).press('Control+End');
  await player.press('Backspace', 'x');
  await player.wait(400);
  await player.reload();
  await expect(field(player)).toHaveValue(`${LEVEL.slice(0, -1)}x`);
  expect(await draftTexts(player)).toEqual([LEVEL]);
  await player.button('Undo').tap();
  await expect(field(player)).toHaveValue(LEVEL);
});

test('Undo brings a deleted draft back, with its saved run', async ({ player, page }) => {
  await openWith(player, LEVEL);
  await startRun(player);
  await player.button('Delete').dblclick();
  await player.sees('Deleted. Undo brings it back.');
  expect(await draftTexts(player)).toEqual([]);
  await player.button('Undo').press('Enter');
  await player.button('Levels').press('Enter');
  await page.getByText('Continue your level').press('Enter');
  await player.sees('Paused');
});

test("a faulty draft offers no saved run, and its game's address opens the editor at the fault", async ({
  player,
  page,
}) => {
  await openWith(player, LARGEST.replace('.', '$'));
  await startRun(player);
  await page.getByRole('application').press('ArrowUp');
  await player.press('ArrowLeft', 'a');
  const address = new URL(page.url()).hash.replace('editor', 'maze');
  await player.button('Levels').press('Enter');
  await page.getByRole('link', { name: 'Draw a level' }).waitFor();
  await expect(page.getByText('Continue your level')).toHaveCount(0);
  await player.open(address);
  await player.sees('At row 39, column 79: the portal A has no twin.');
  await expect(page.locator('.faulty')).toBeInViewport({ ratio: 0.9 });
  expect((await page.locator('.faulty').boundingBox())!.width).toBeGreaterThan(15);
});

test('the list offers no run on a level that is gone', async ({ player, page }) => {
  await openWith(player, LEVEL);
  await startRun(player);
  await player.button('Levels').press('Enter');
  await player.sees('Continue your level');
  await page.evaluate(() => {
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes('/levels/'))!);
    dispatchEvent(new Event('focus'));
  });
  await expect(page.getByText('Continue your level')).toHaveCount(0);
});

test('the editor says when a save will not last', async ({ player, page }) => {
  await player.open('#/editor');
  await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('Full'); }; 0`);
  await player.tapAt(...(await centreOf(player, 1, 1)));
  await player.sees('Not saved: storage is full or blocked.');
});

test('Name is not rewritten while it is typed in, and Esc leaves only the field', async ({
  player,
}) => {
  await openWith(player, LEVEL.replace('Mine', 'Level 1'));
  await name(player).press('End');
  await player.press('Backspace', '2');
  await expect(name(player)).toHaveValue('Level 2');
  for (const one of [name(player), field(player)]) {
    await one.press('Escape');
    await expect(one).not.toBeFocused();
    await expect(one).toHaveAttribute('autocorrect', 'off');
    await expect(one).toHaveCSS('font-size', '16px');
  }
  expect(await draftTexts(player)).toEqual([LEVEL.replace('Mine', 'Level 2')]);
});

test('the board and the main buttons are in view at every size', async ({ player, page }) => {
  await player.open('#/editor');
  for (const size of ['320x568', '390x844', '412x300', '568x320', '844x390', '1280x800']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await expect(page.locator('text-grid'), size).toBeInViewport({ ratio: 0.99 });
    for (const label of ['Paste', 'Copy text', 'Share', 'Undo', 'Redo', 'Play'])
      await expect(player.button(label), `${label} at ${size}`).toBeInViewport({ ratio: 1 });
  }
});
