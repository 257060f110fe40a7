// What particular phones and browsers do to a page. Most of them are stand-ins, and say so.
import links from '../fixtures/links-1.json' with { type: 'json' };
import format1 from '../fixtures/storage-1.json' with { type: 'json' };
import { DESKTOP, expect, test } from './fixtures';
import { GAMES } from './games';
import { settingsOf } from './player';

test('Flappy is drawn again after its canvas was lost (a stand-in)', async ({ player, page }) => {
  await player.open('#/flappy?seed=1');
  const before = await player.board();
  await page.locator('canvas').evaluateAll((all) => {
    for (const canvas of all) canvas.getContext('2d').reset();
    all[0].dispatchEvent(new Event('contextrestored'));
  });
  expect(await player.board()).toEqual(before);
});

test('a browser that is too old is told so (a stand-in)', async ({ page, site }) => {
  await page.addInitScript('delete Document.prototype.adoptedStyleSheets');
  await page.goto(site.url);
  await expect(page.getByText('This browser is too old')).toBeVisible();
  await expect(page.getByRole('main')).toBeHidden();
});

test('the page asks not to be translated, which would freeze its figures', async ({
  player,
  page,
}) => {
  await player.open('#/snake');
  expect(await player.text('Score 0').evaluate((score) => score.translate)).toBe(false);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test("the browser's forced dark leaves the light theme's colours alone", async ({ player }) => {
  await player.page.emulateMedia({ colorScheme: 'dark' });
  await player.store(settingsOf({ theme: 'light' }));
  await player.open('#/snake?seed=1');
  const picture = () => player.page.locator('.board').screenshot();
  const plain = await picture();
  await player.cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(plain)).toBe(true);
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test("with NumLock off, the number pad's arrows steer", async ({ player }) => {
    await player.open('#/snake?seed=7');
    await player.press('Numpad8');
    await player.wait(180);
    expect(await player.find()).toEqual([9, 10]);
  });
});

for (const [locale, words] of Object.entries({ he: 4, fa: 3 })) {
  test.describe(`in the language ${locale}`, () => {
    test.use({ locale });

    test('a date reads in order, from the right', async ({ player, page }) => {
      await player.store(format1);
      await player.open('#/records');
      const lefts = await page.locator('ol small').evaluate((date) => {
        const text = [...date.querySelector('bdi').childNodes].find((node) => node.nodeType === 3);
        return [...text.data.matchAll(/\S+/g)].map(({ index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          return range.getBoundingClientRect().left;
        });
      });
      expect(lefts).toHaveLength(words);
      expect(lefts).toEqual([...lefts].sort((a, b) => b - a));
    });
  });
}

test("every game has a shortcut with an icon, and Android's three are the two daily puzzles and Snake", async ({
  request,
  site,
}) => {
  const { shortcuts } = await (await request.get(`${site.url}manifest.webmanifest`)).json();
  const games = shortcuts.map(({ url }) => url.split('#/')[1]);
  expect(games.map((game) => game.split('?')[0]).sort()).toEqual(GAMES.map(({ id }) => id).sort());
  expect(games.slice(0, 3)).toEqual(['feathers?daily=today', 'maze?daily=today', 'snake']);
  for (const { icons } of shortcuts)
    await expect(await request.get(site.url + icons[0].src)).toBeOK();
});

test.describe('in Firefox for Android (a stand-in)', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0' });

  test('there is no Vibration switch', async ({ player, page }) => {
    await player.open('#/settings');
    await expect(page.getByRole('checkbox', { name: /Sound|Vibration/ })).toHaveCount(1);
  });
});

test.describe('on iOS (stand-ins)', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test("the steps to install mention Safari's week", async ({ player }) => {
    await player.open('#/install');
    await player.sees(/Safari may forget your results after a week away/);
  });

  test('the installed app exports through the share sheet', async ({ player, page }) => {
    await page.addInitScript(`navigator.standalone = true;
      navigator.share = async ({ files }) => { window.shared = files[0].name; }`);
    await player.open('#/settings');
    await player.tap('Export');
    await expect.poll(() => page.evaluate('window.shared')).toBe('ascii-arcade-2026-06-15.json');
  });

  test("a script's click spends neither the audio's unlock nor the wake lock's", async ({
    player,
    page,
  }) => {
    await page.addInitScript(`window.asked = [];
      window.AudioContext = class extends AudioContext { mark = asked.push('audio') };
      if (isSecureContext) navigator.wakeLock.request = () => new Promise(() => asked.push('lock'))`);
    await player.open('#/settings');
    await page.evaluate(() => document.body.click());
    expect(await page.evaluate('asked')).toEqual([]);
    await player.text('Settings').tap();
    expect(await page.evaluate('asked')).toEqual(['lock', 'audio']);
  });

  test('no field is small enough to zoom the page, and a link is not corrected', async ({
    player,
    page,
  }) => {
    await page.addInitScript('delete Navigator.prototype.share');
    await player.open('#/open');
    await expect(page.getByRole('textbox')).toHaveAttribute('autocorrect', 'off');
    await expect(page.getByRole('textbox')).toHaveCSS('font-size', '16px');
    await player.watch(`#/replay/${links[0].code}`);
    await player.button('Share').tap();
    await expect(page.getByRole('textbox')).toHaveCSS('font-size', '16px');
  });

  test('the first tap anywhere starts the audio, and a new one after the background', async ({
    player,
    page,
  }) => {
    await page.addInitScript(`window.started = [];
      window.AudioContext = class extends AudioContext {
        resume() { if (!started.includes(this)) started.push(this); return super.resume(); }
      }`);
    await player.open('#/settings');
    await player.text('Settings').tap();
    await expect.poll(() => page.evaluate('started.length')).toBe(1);
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    });
    await player.text('Settings').tap();
    await expect.poll(() => page.evaluate('started.length')).toBe(2);
  });
});
