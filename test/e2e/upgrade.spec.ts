// This build is published over real installs of the earlier releases, each in the middle of a day.
import { FORMAT } from '../../src/data/store';
import file1 from '../fixtures/export-1-full.json' with { type: 'json' };
import file2 from '../fixtures/export-2-full.json' with { type: 'json' };
import file3 from '../fixtures/export-3-full.json' with { type: 'json' };
import links1 from '../fixtures/links-1.json' with { type: 'json' };
import links2 from '../fixtures/links-2-full.json' with { type: 'json' };
import links3 from '../fixtures/links-3-full.json' with { type: 'json' };
import screens3 from '../fixtures/screens-3-full.json' with { type: 'json' };
import storage1 from '../fixtures/storage-1-full.json' with { type: 'json' };
import storage2 from '../fixtures/storage-2-full.json' with { type: 'json' };
import storage3 from '../fixtures/storage-3-full.json' with { type: 'json' };
import { unpackRelease } from '../tools/releases';
import { expect, test } from './fixtures';
import type { Player } from './player';

test.use({ serviceWorkers: 'allow', timezoneId: 'UTC' });

/** On this day the second release had another Feathers than the later ones. */
const TUESDAY = '2026-12-29';
const OWN_GAMES = ['#/snake', '#/feast', '#/bird'];
/** The first two releases dropped an older daily run as today's began, and their files still have it. */
const DROPPED_RUN = 'Added 1 saved run.';

const linkOf = ({ code, score }: { code: string; score: number }) => ({
  address: `#/replay/${code}`,
  score,
});

const RELEASES = [
  {
    number: 1,
    storage: storage1,
    file: file1,
    link: linkOf(links1[0]!),
    today: TUESDAY,
    daily: 'snake',
    keys: 'w',
    levels: [],
    saved: OWN_GAMES,
    report: DROPPED_RUN,
  },
  {
    number: 2,
    storage: storage2,
    file: file2,
    link: linkOf(links2[0]!),
    today: TUESDAY,
    daily: 'feathers',
    keys: '10',
    levels: ['Café corner', 'From Sam'],
    saved: OWN_GAMES,
    report: DROPPED_RUN,
  },
  {
    number: 3,
    storage: storage3,
    file: file3,
    link: links3.find(({ game }) => game === 'snake')!,
    today: '2027-01-13',
    daily: 'snake',
    // This daily is under way already.
    keys: 'p',
    levels: ['Garden', 'Hook'],
    saved: screens3.saves
      .filter(({ steps, address }) => steps > 0 && address !== screens3.sketch.address)
      .map(({ address }) => address),
    sketch: screens3.sketch,
    report: 'Nothing new in this file.',
  },
];

/** Feathers' view has changed, but every release shows the bird and the 12 columns ahead of it. */
async function aheadOfBird(player: Player) {
  const [, column] = await player.find('@');
  expect(column).toBeGreaterThanOrEqual(0);
  const rows = (await player.rows()).map((row) => row.slice(column, column + 13));
  return [await player.text(/^Turn \d+ of \d+$/).textContent(), ...rows];
}

/** The board at each address, as it is drawn. */
async function boardsAt(player: Player, addresses: string[]) {
  const boards = [];
  for (const address of addresses) {
    await player.arriveAt(address);
    await player.sees('Paused');
    boards.push(await (address.includes('feathers') ? aheadOfBird(player) : player.rows()));
  }
  return boards;
}

/** Lets time pass and returns to the app, which then looks for a release, and reads a value. */
const nudged = (player: Player, expression: string) =>
  player
    .wait(100)
    .then(() =>
      player.page.evaluate(`document.dispatchEvent(new Event('visibilitychange')), ${expression}`),
    )
    .catch(() => 'loading');

async function installRelease(player: Player, site, { number, storage, today }) {
  const folder = test.info().outputPath('release');
  unpackRelease(number, folder);
  site.release(folder);
  await player.page.clock.setSystemTime(`${today}T12:00Z`);
  await player.store(storage);
  await player.open('#/');
  await expect
    .poll(() => nudged(player, 'navigator.serviceWorker.controller?.state'))
    .toBe('activated');
}

async function updateToThisBuild(player: Player, site) {
  site.release('dist');
  await player.open('#/');
  await expect
    .poll(() => nudged(player, 'localStorage["ascii-arcade/format"]'))
    .toBe(String(FORMAT));
}

for (const {
  number,
  storage,
  file,
  link,
  today,
  daily,
  keys,
  levels,
  saved,
  sketch,
  report,
} of RELEASES) {
  test(`an install of release ${number} updates, and loses nothing`, async ({
    player,
    page,
    site,
  }) => {
    await installRelease(player, site, { number, storage, today });
    await player.arriveAt(`#/${daily}?daily=${today}`);
    await page.locator('.stage').waitFor();
    await player.press(...keys);
    await player.wait(400);
    await player.press('p');
    const addresses = [`#/${daily}?daily=${today}`, ...saved];
    const before = await boardsAt(player, addresses);
    const [underSketch] = sketch ? await boardsAt(player, [sketch.address]) : [];

    await updateToThisBuild(player, site);
    await site.stop();

    expect(await boardsAt(player, addresses)).toEqual(before);
    if (sketch) {
      await player.open(sketch.address);
      await player.sees('Paused');
      // The run had four flaps, and the sketch 0, 1 and 0.
      expect(await player.savedMoves('feathers')).toContain('AADAABA');
      expect(Object.keys(await player.stored()).join()).not.toContain('/sketch/');
    }
    await player.open('#/maze');
    for (const name of levels) await expect(page.getByRole('link', { name })).toBeVisible();
    await player.open(link.address);
    await player.sees(`Final score ${link.score}`);

    // The release's own export of that storage holds nothing that the device has lost in the update.
    await player.open('#/settings');
    const buffer = Buffer.from(JSON.stringify(file));
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('status')).toHaveText(report);

    if (sketch) {
      await player.open(sketch.address);
      await player.sees('Paused');
      await player.press('p');
      await player.sees('Turn 8 of 22');
      await player.press(...sketch.flaps.map(() => 'z'));
      expect(await aheadOfBird(player)).toEqual(underSketch);
    }
  });
}

const { run, score } = JSON.parse(storage3['ascii-arcade/run/bird/own']).data;
/** A run without help, in the form that every release reads. */
const SAVED_FLIGHT = { 'ascii-arcade/run/bird/own': { format: 1, data: { run, score } } };

for (const { number, today } of RELEASES) {
  test(`a tab of release ${number} ends its run after the update, and that run counts`, async ({
    player,
    site,
  }) => {
    await installRelease(player, site, {
      number,
      storage: SAVED_FLIGHT,
      today,
    });
    const old = await player.newTab();
    await old.arriveAt('#/bird');
    await old.sees('Paused');
    await old.press('p');

    await updateToThisBuild(player, site);
    await expect(player.card('ASCII Bird')).toContainText('Continue, score');

    // The bird falls, since it does not flap.
    await old.press(...'0000000');
    await old.wait(400);
    const best = /[1-9]\d*/.exec(await old.text(/^Final score/).innerText())![0];
    await player.open('#/');
    await expect(player.card('ASCII Bird')).toContainText(`Best ${best}`);
    await expect(player.card('ASCII Bird')).not.toContainText('Continue');
  });
}
