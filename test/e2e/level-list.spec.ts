import { largeLevels } from '../tools/large-levels';
import { expect, test } from './fixtures';

test('a first level that was just drawn is in view in the list', async ({ player, page }) => {
  await player.open('#/maze');
  await page.getByRole('link', { name: 'Draw a level' }).tap();
  await page.getByLabel('Name').fill('First one');
  await player.tap('Levels');
  await expect(page.getByRole('link', { name: 'First one' })).toBeInViewport({ ratio: 1 });
});

test('so is a built-in level that was reached by another way', async ({ player, page }) => {
  await player.open('#/maze?level=23&pace=turns');
  await player.tap('Levels');
  await expect(page.getByRole('link', { name: /^23 / })).toBeInViewport({ ratio: 1 });
});

test('of many drafts the latest are drawn, and the rest on request', async ({ player, page }) => {
  await player.store(largeLevels(30));
  await player.open('#/maze');
  const drafts = page.getByRole('link', { name: 'Large' });
  await expect(drafts).toHaveCount(5);
  await player.tap('25 more');
  await expect(drafts).toHaveCount(30);
  await expect(drafts.nth(5)).toBeFocused();
});
