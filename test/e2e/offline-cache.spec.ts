import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildNextRelease, offlineFiles, release, unpackRelease } from '../tools/releases';
import type { Fault } from '../tools/server';
import { expect, test } from './fixtures';
import type { Player } from './player';

const NEXT = 'test-results/offline-next-release';
const FIRST = 'test-results/offline-first-release';
const SECOND = 'test-results/offline-second-release';
const THIRD = 'test-results/offline-third-release';

test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'allow' });

test.beforeAll(async () => {
  unpackRelease(1, FIRST);
  unpackRelease(2, SECOND);
  unpackRelease(3, THIRD);
  await buildNextRelease(NEXT);
});

const unplugged: Fault = (request) => request.socket.destroy();

/** Copies all of a build, or some of its files, to the test's own host folder. */
function upload(build: string, files = ['.'], below = '') {
  const host = test.info().outputPath('host');
  for (const file of files) cpSync(join(build, file), join(host, below, file), { recursive: true });
  return host;
}

const clearHttpCache = ({ cdp }: Player) => cdp.send('Network.clearBrowserCache');

const deleteOfflineCache = ({ page }: Player) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

const comeBack = ({ page }: Player) =>
  page.evaluate(() => void document.dispatchEvent(new Event('visibilitychange')));
const goOnline = ({ page }: Player) => page.evaluate(() => void dispatchEvent(new Event('online')));

const isControlled = ({ page }: Player, folder: string) =>
  expect
    .poll(() =>
      page.evaluate(() => {
        const worker = navigator.serviceWorker.controller;
        return worker?.state === 'activated' && worker.scriptURL;
      }),
    )
    .toBe(`${folder}sw.js`);

async function install(player: Player, below = '') {
  await player.page.goto(player.url + below);
  await isControlled(player, player.url + below);
}

/** Has the browser download the host's worker, and tells whether that is `installed`. */
const tryUpdate = ({ page }: Player) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register('sw.js');
    // A check that was under way already may have seen the host as it was before.
    while (!registration.installing && !registration.waiting) await registration.update();
    const worker = registration.installing ?? registration.waiting!;
    if (worker.state === 'installing')
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    return worker.state;
  });

/** Waits for a value, and meanwhile does what may bring it about. The page may be reloading. */
const pollWhile = <T>(nudge: () => Promise<unknown>, read: () => Promise<T>) =>
  expect.poll(() =>
    nudge()
      .then(read)
      .catch(() => 'loading'),
  );

/** The hashes of the files in all of the origin's caches. */
const cached = ({ page }: Player) =>
  page.evaluate(async () => {
    const hashes: string[] = [];
    for (const cacheName of await caches.keys())
      for (const key of await (await caches.open(cacheName)).keys()) {
        const file = await caches.match(key, { cacheName });
        if (!file || !/\.\w+$/.test(new URL(key.url).pathname)) continue;
        const hash = await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
        hashes.push(btoa(String.fromCharCode(...new Uint8Array(hash))));
      }
    return hashes.sort();
  });

const hashesOf = (build: string) =>
  offlineFiles(build)
    .map((file) =>
      createHash('sha256')
        .update(readFileSync(`${build}/${file}`))
        .digest('base64'),
    )
    .sort();

/** Opens the app anew with an empty HTTP cache, and goes to screens that need more code. */
async function expectToPlay(player: Player, expected: number, below = '') {
  await clearHttpCache(player);
  await player.open(below);
  await player.seesMenu();
  await player.open(`${below}#/bird?autopilot=on`);
  await player.sees('The computer is playing');
  expect(await release(player)).toBe(expected);
}

test.describe('a release that is half uploaded', () => {
  const allBut = (pattern: RegExp) => {
    const files = offlineFiles(NEXT);
    const last = files.findLast((file) => pattern.test(file) && !isUnchanged(file));
    return ['sw.js', ...files.filter((file) => file !== last)];
  };
  const isUnchanged = (file: string) => file.startsWith('assets/') && existsSync(`dist/${file}`);

  /** Answers for a file with other contents, and lets the browser keep them. */
  const wrongly =
    (contents: (path: string) => Buffer | undefined): Fault =>
    (request, response, pass) => {
      const body = contents(request.url!);
      if (body) response.writeHead(200, { 'Cache-Control': 'max-age=600' }).end(body);
      else pass();
    };

  /** Time alone brings the download. A leap of the clock may make its reload a late one, which waits for a return. */
  async function expectToArriveInTime(player: Player) {
    await pollWhile(
      () => player.page.clock.fastForward('10:00'),
      () => cached(player),
    ).toEqual(expect.arrayContaining(hashesOf(NEXT)));
    await pollWhile(
      () => comeBack(player),
      () => release(player),
    ).toBe(2);
  }

  const CASES: Record<string, () => Fault | undefined> = {
    'the page comes last': () => void upload(NEXT, allBut(/^index\.html/)),
    'a script comes last': () => void upload(NEXT, allBut(/\.js$/)),
    'the host answers for missing files with its page': () => {
      const host = upload(NEXT, ['sw.js', 'index.html']);
      const page = readFileSync(`${host}/index.html`);
      return wrongly((path) => (existsSync(host + path) ? undefined : page));
    },
    'scripts are cut short': () => {
      upload(NEXT);
      return wrongly((path) =>
        /^\/assets\/.*\.js$/.test(path) ? readFileSync(NEXT + path).subarray(0, 99) : undefined,
      );
    },
  };

  for (const [name, begin] of Object.entries(CASES)) {
    test(`is taken only once whole, when ${name}`, async ({ player, site }) => {
      site.release(upload('dist'));
      await install(player);
      const fault = begin();
      site.suffer(fault);
      expect(await tryUpdate(player)).toBe('redundant');
      const right = [...hashesOf('dist'), ...hashesOf(NEXT)];
      expect(right).toEqual(expect.arrayContaining(await cached(player)));
      await expectToPlay(player, 1);
      site.suffer(unplugged);
      await expectToPlay(player, 1);

      // This leaves the wrong files in the HTTP cache, and then only time passes.
      site.suffer(fault);
      await player.open('');
      expect(await tryUpdate(player)).toBe('redundant');
      upload(NEXT);
      site.suffer();
      await expectToArriveInTime(player);
      site.suffer(unplugged);
      await expectToPlay(player, 2);
    });
  }

  test('reaches a first visitor too, once whole', async ({ player, site }) => {
    upload('dist');
    site.release(upload(NEXT, allBut(/^index\.html/)));
    await player.open('');
    expect(await tryUpdate(player)).toBe('redundant');
    upload(NEXT);
    await expectToArriveInTime(player);
  });
});

test.describe('the cache is filled again', () => {
  const OCCASIONS = {
    'at the start': (player: Player) => player.open(''),
    'on going online': goOnline,
    'on coming back': comeBack,
  };

  for (const [occasion, happen] of Object.entries(OCCASIONS)) {
    test(`${occasion}, after it was deleted`, async ({ player, site }) => {
      await install(player);
      await deleteOfflineCache(player);
      await clearHttpCache(player);
      await happen(player);
      await expect.poll(() => cached(player)).toEqual(hashesOf('dist'));
      await site.stop();
      await expectToPlay(player, 1);
    });

    test(`${occasion}, after the first visit was cut off`, async ({ player, site }) => {
      // Only the worker asks for the page by its file name.
      site.suffer((request, response, pass) =>
        request.url === '/index.html' ? unplugged(request, response, pass) : pass(),
      );
      await player.open('');
      await player.seesMenu();
      expect(await tryUpdate(player)).toBe('redundant');
      site.suffer();
      await pollWhile(
        () => happen(player),
        () => player.page.evaluate('navigator.serviceWorker.controller?.state'),
      ).toBe('activated');
      await site.stop();
      await expectToPlay(player, 1);
    });
  }

  test('with the next release, if the host has no other', async ({ player, site }) => {
    await install(player);
    await deleteOfflineCache(player);
    await clearHttpCache(player);
    await player.page.goto('about:blank');
    site.release(NEXT);
    await player.page.goto(site.url, { waitUntil: 'commit' });
    await pollWhile(
      () => comeBack(player),
      () => cached(player),
    ).toEqual(hashesOf(NEXT));
    await site.stop();
    await expectToPlay(player, 2);
  });
});

const BUILDS = {
  'this build': 'dist',
  'version 1.0.0': FIRST,
  'version 1.1.0': SECOND,
  'version 1.2.0': THIRD,
};

for (const [name, build] of Object.entries(BUILDS)) {
  test(`a busy tab of ${name} keeps its code while another tab updates`, async ({
    player,
    site,
  }) => {
    site.release(build);
    await install(player);
    const busy = await player.newTab();
    await busy.page.goto(`${site.url}#/bird?seed=1`);
    await busy.sees('Score 0');
    await busy.press('4');

    site.release(NEXT);
    await pollWhile(
      () => comeBack(player),
      () => release(player),
    ).toBe(2);
    // A start is when the worker would delete old files. Stopping it then clears its memory.
    await expectToPlay(player, 2);
    await player.cdp.send('ServiceWorker.enable');
    await player.cdp.send('ServiceWorker.stopAllWorkers');
    await expectToPlay(player, 2);

    await busy.press('4', '4', '4');
    await busy.wait(400);
    await busy.sees('Final score 1');
    await busy.button('Replay').tap();
    await expect(busy.page.getByRole('slider', { name: 'Step' })).toBeVisible();
    expect(await release(busy)).toBe(1);

    await busy.page.evaluate(() => void (location.hash = '#/'));
    await expect.poll(() => release(busy)).toBe(2);
    await pollWhile(
      () => comeBack(player),
      () => cached(player),
    ).toEqual(hashesOf(NEXT));
    expect(await player.page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  test(`a copy of ${name} in a folder below keeps its cache`, async ({ player, site }) => {
    upload(build, ['.'], 'below/');
    site.release(upload('dist'));
    await install(player, 'below/');
    await install(player);
    upload(NEXT);
    await pollWhile(
      () => comeBack(player),
      () => cached(player),
    ).toEqual([...hashesOf(build), ...hashesOf(NEXT)].sort());

    await site.stop();
    await clearHttpCache(player);
    await player.page.goto(`${site.url}below/#/bird?autopilot=on`);
    await player.sees('The computer is playing');
    expect(await release(player)).toBe(1);
  });
}

test('a host that redirects index.html to its folder works offline', async ({ player, site }) => {
  site.suffer((request, response, pass) =>
    request.url === '/index.html' ? response.writeHead(308, { Location: './' }).end() : pass(),
  );
  await install(player);
  await site.stop();
  await expectToPlay(player, 1);
});
