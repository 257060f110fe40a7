// This build is published over real installs of the earlier releases, each in the middle of a day.
import file1 from '../fixtures/export-1-full.json' with { type: 'json' };
import file2 from '../fixtures/export-2-full.json' with { type: 'json' };
import links1 from '../fixtures/links-1.json' with { type: 'json' };
import links2 from '../fixtures/links-2-full.json' with { type: 'json' };
import storage1 from '../fixtures/storage-1-full.json' with { type: 'json' };
import storage2 from '../fixtures/storage-2-full.json' with { type: 'json' };
import { unpackRelease } from '../tools/releases';
import { expect, test } from './fixtures';
import type { Player } from './player';

test.use({ serviceWorkers: 'allow' });

/** A Tuesday, on which this build has another Feathers than the last one had. */
const TODAY = '2026-12-29';

const RELEASES = [
  {
    number: 1,
    storage: storage1,
    file: file1,
    link: links1[0]!,
    daily: 'snake',
    keys: 'w',
    levels: [],
  },
  {
    number: 2,
    storage: storage2,
    file: file2,
    link: links2[0]!,
    daily: 'feathers',
    keys: '10',
    levels: ['Café corner', 'From Sam'],
  },
];

/** The board at each address, as it is drawn. */
async function boardsAt(player: Player, addresses: string[]) {
  const boards = [];
  for (const address of addresses) {
    await player.open(address);
    await player.sees('Paused');
    boards.push(await player.rows());
  }
  return boards;
}

for (const { number, storage, file, link, daily, keys, levels } of RELEASES) {
  test(`an install of release ${number} updates, and loses nothing`, async ({
    player,
    page,
    site,
  }) => {
    const folder = test.info().outputPath('release');
    unpackRelease(number, folder);
    site.release(folder);
    await page.clock.setSystemTime(`${TODAY}T12:00Z`);
    await player.store(storage);
    const nudged = (expression: string) =>
      player
        .wait(100)
        .then(() =>
          page.evaluate(`document.dispatchEvent(new Event('visibilitychange')), ${expression}`),
        )
        .catch(() => 'loading');

    await player.open('#/');
    await expect.poll(() => nudged('navigator.serviceWorker.controller?.state')).toBe('activated');
    await player.open(`#/${daily}?daily=${TODAY}`);
    await page.locator('.stage').waitFor();
    await player.press(...keys);
    await player.wait(400);
    await player.press('p');
    const addresses = [`#/${daily}?daily=${TODAY}`, '#/snake', '#/feast', '#/bird'];
    const before = await boardsAt(player, addresses);

    site.release('dist');
    await player.open('#/');
    await expect.poll(() => nudged('!!document.querySelector("menu-screen .puzzles")')).toBe(true);
    await site.stop();

    expect(await boardsAt(player, addresses)).toEqual(before);
    await player.open('#/maze');
    for (const name of levels) await expect(page.getByRole('link', { name })).toBeVisible();
    await player.open(`#/replay/${link.code}`);
    await player.sees(`Final score ${link.score}`);

    // The release's own export of that storage holds nothing that the device has lost, but for
    // the older daily run, which the release itself dropped as today's began.
    await player.open('#/settings');
    const buffer = Buffer.from(JSON.stringify(file));
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('status')).toHaveText('Added 1 saved run.');
  });
}
