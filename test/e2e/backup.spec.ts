import { readFileSync, writeFileSync } from 'node:fs';
import exported from '../fixtures/export-1.json' with { type: 'json' };
import format2 from '../fixtures/storage-2.json' with { type: 'json' };
import { expect, test } from './fixtures';
import { Player } from './player';

async function importFile(player: Player, path: string) {
  await player.open('#/settings');
  const [chooser] = await Promise.all([
    player.page.waitForEvent('filechooser'),
    player.button('Import').tap(),
  ]);
  await chooser.setFiles(path);
}

const LATER_OPTIONS: Record<string, object> = {
  snake: { shape: 'square', rooms: 'off' },
  bird: { gauntlet: 'off' },
};

/** A run from before its game had an option is read, and so exported, with that option's default. */
const withLaterOptions = (key: string, value: { game: string; options: object }) =>
  key === 'run' ? { ...value, options: { ...LATER_OPTIONS[value.game], ...value.options } } : value;

/** What is stored, without what is true of this device alone. */
const entriesOf = async (player: Player) =>
  Object.fromEntries(
    Object.entries(await player.stored())
      .filter(([key]) => /^ascii-arcade\/(?!format$|told-)/.test(key))
      .map(([key, text]) => [
        key.replace('ascii-arcade/', ''),
        JSON.parse(text, withLaterOptions).data,
      ]),
  );

test('an exported file brings everything to another device', async ({ player, page, browser }) => {
  await player.store(format2);
  await player.open('#/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.button('Export').tap(),
  ]);
  expect(download.suggestedFilename()).toBe('ascii-arcade-2026-06-15.json');
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const entries = await entriesOf(player);
  expect(Object.keys(entries).length).toBeGreaterThan(Object.keys(format2).length / 2);
  expect(file).toEqual({ app: 'ascii-arcade', format: 5, entries });

  const other = await Player.at(await browser.newPage(), player.url);
  await importFile(other, await download.path());
  await other.sees(/^Added .*2 best runs/);
  expect(await entriesOf(other)).toEqual(entries);
  await expect(other.page.getByLabel('On-screen pad')).toBeChecked();
  await other.open('#/snake');
  await other.sees('Paused');
  await other.page.close();
});

test('a bad file is refused with its cause, and changes nothing', async ({ player }, info) => {
  const entries = { ...exported.entries, 'tally/duel/easy': 'junk' };
  writeFileSync(info.outputPath('bad.json'), JSON.stringify({ ...exported, entries }));
  await importFile(player, info.outputPath('bad.json'));
  await player.sees('The entry "tally/duel/easy" is damaged. Nothing was changed.');
  expect(await player.stored()).toEqual({});
});

for (const order of ['little', 'big']) {
  test(`a file saved again as ${order}-endian UTF-16 is imported`, async ({ player }, info) => {
    const bytes = Buffer.from(`\ufeff${JSON.stringify(exported)}`, 'utf16le');
    writeFileSync(info.outputPath('wide.json'), order === 'big' ? bytes.swap16() : bytes);
    await importFile(player, info.outputPath('wide.json'));
    await player.sees(/^Added .*1 best run/);
  });
}
