// One iPhone has three storages: the installed app, Safari, and a chat app's own view. All are stand-ins.
import type { Browser } from '@playwright/test';
import { shiftDay } from '../../src/data/day';
import type { Skill } from '../tools/dailies';
import {
  addFriends,
  AGENTS,
  allowClipboard,
  answer,
  AS_INSTALLED,
  paste,
  seesPoints,
  weekLink,
} from './chat';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { addressIn, closeProfiles, finish, MONDAY, newProfile, shared, use } from './profiles';

const TUESDAY = shiftDay(MONDAY, 1);
const OFFER = 'Keep your streak safe on your home screen.';

test.afterEach(closeProfiles);

async function storageOf(browser: Browser, url: string, kind: keyof typeof AGENTS) {
  const player = await newProfile(browser, url, undefined, { userAgent: AGENTS[kind] });
  await player.page.addInitScript(
    kind === 'installed' ? AS_INSTALLED : 'navigator.standalone = false',
  );
  await allowClipboard(player);
  return player;
}

async function playDaily(player: Player, game: string, day = MONDAY, skill: Skill = 'par') {
  await player.open(`#/${game}?daily=today`);
  await finish(player, game, day, skill);
  await player.sees(/^Day's result ./);
}

test('a player with three storages ends with all results in the installed app, and one row at their friend', async ({
  browser,
  site,
}) => {
  test.slow();
  const app = await storageOf(browser, site.url, 'installed');
  const safari = await storageOf(browser, site.url, 'safari');
  const chat = await storageOf(browser, site.url, 'iosChat');
  const bo = await newProfile(browser, site.url);

  // On Monday Ana plays Feathers in her app. Bo's link to the maze opens in Safari.
  await playDaily(app, 'feathers');
  const fromApp = await shared(app, 'Ana');
  await playDaily(bo, 'maze', MONDAY, 'less');
  await safari.open(addressIn(await shared(bo, 'Bo')));
  await safari.sees(/^This browser keeps its own results/);
  await use(safari, 'Beat this');
  await finish(safari, 'maze', MONDAY, 'par');
  const fromSafari = await shared(safari, 'Ana');

  // On Tuesday his link opens inside the chat app, where she adds him.
  for (const player of [app, safari, chat, bo]) await player.noonOf(TUESDAY);
  await playDaily(bo, 'feathers', TUESDAY);
  await chat.open(addressIn(await shared(bo)));
  await chat.sees(/^This chat app keeps its own results/);
  await use(chat, 'Add friend');
  await use(chat, 'Match this');
  await finish(chat, 'feathers', TUESDAY, 'par');
  const fromChat = await shared(chat, 'Ana');

  await addFriends(bo, ...[fromApp, fromSafari, fromChat].map(addressIn));
  await use(bo, 'Friends');
  await expect(bo.page.getByRole('rowheader', { name: /^Ana/ }).nth(2)).toBeVisible();

  // Safari's result comes by its link, and the chat app's with all of its data.
  await app.open('#/open');
  await paste(app, fromSafari);
  await use(app, 'This is me');
  await answer(app, 'This is me');
  await app.sees(
    'This is your own link. Its results count here, and so will those of any later one that you open.',
  );
  await chat.open('#/settings');
  await use(chat, 'Copy my data');
  await chat.sees(/^Your data is copied\./);
  await app.open('#/open');
  await use(app, 'Paste');
  await expect(app.page.getByRole('alert')).toHaveText('Added 1 daily result, 2 shared results.');
  await use(app, 'Friends');
  await seesPoints(app, ['You 6 3 . . . . . 9', 'Bo 2 3 . . . . . 5']);

  // Her next link makes her one person for Bo, and the earlier ones do not part her again.
  await use(app, 'Share my week');
  const week = await app.page.evaluate<string>('window.shared');
  for (const message of [week, fromChat, fromSafari, fromApp]) {
    await bo.open(addressIn(message));
    await use(bo, 'Friends');
    await seesPoints(bo, ['Ana 6 3 . . . . . 9', 'You 2 3 . . . . . 5']);
  }

  // Safari is not asked who she is: her link has its id, and brings the whole week.
  await safari.open(addressIn(week));
  await safari.sees(
    'This is your own link. Its results count here, and so will those of any later one that you open.',
  );
  await use(safari, 'Friends');
  await use(safari, 'Share my week');
  expect(await safari.page.evaluate('window.shared')).toContain('9 points so far');
});

test('This is me asks once, and not again for a later link of that storage', async ({
  browser,
  site,
}) => {
  const app = await storageOf(browser, site.url, 'installed');
  await app.open(weekLink('ana', 'Ana'));
  const before = await app.stored();
  await use(app, 'This is me');
  await answer(app, 'Cancel');
  expect(await app.stored()).toEqual(before);
  await use(app, 'This is me');
  await answer(app, 'This is me');
  await app.open(weekLink('ana', 'Ana', ['maze', MONDAY, 'par']));
  await app.sees(
    'This is your own link. Its results count here, and so will those of any later one that you open.',
  );
  await expect(app.button(/^(This is me|Add friend)$/)).toHaveCount(0);
  await use(app, 'Menu');
  await app.sees('New puzzles at midnight');
});

test('Safari offers to install once, after the first finished daily', async ({ browser, site }) => {
  const safari = await storageOf(browser, site.url, 'safari');
  await safari.open('#/bird?seed=1');
  await safari.press(...'000');
  await safari.sees('Final score 0');
  await expect(safari.text(OFFER)).toHaveCount(0);
  await playDaily(safari, 'feathers');
  await safari.wait(2000);
  await expect(safari.text(OFFER)).toBeVisible();
  await safari.reload();
  await safari.sees(/^Day's result ./);
  await expect(safari.text(OFFER)).toHaveCount(0);
  await playDaily(safari, 'maze');
  await expect(safari.text(OFFER)).toHaveCount(0);
});

test('the offer to install does not come back at the next finish on the same screen', async ({
  browser,
  site,
}) => {
  const safari = await storageOf(browser, site.url, 'safari');
  await playDaily(safari, 'maze', MONDAY, 'less');
  await safari.sees(OFFER);
  await use(safari, 'Keep trying');
  await use(safari, 'Restart');
  await safari.sees('Steps 0');
  await finish(safari, 'maze', MONDAY, 'par');
  await safari.sees(/^Day's result par/);
  await expect(safari.text(OFFER)).toHaveCount(0);
});

test('in a window with no room for it, the offer to install waits for the next daily', async ({
  browser,
  site,
}) => {
  const safari = await storageOf(browser, site.url, 'safari');
  await safari.page.setViewportSize({ width: 568, height: 320 });
  await playDaily(safari, 'feathers');
  await expect(safari.text(OFFER)).toHaveCount(0);
  await safari.page.setViewportSize({ width: 320, height: 568 });
  await playDaily(safari, 'maze');
  await safari.sees(OFFER);
});

for (const kind of ['installed', 'iosChat', 'androidChat'] as const) {
  test(`installing is not offered where it cannot be done: ${kind}`, async ({ browser, site }) => {
    const player = await storageOf(browser, site.url, kind);
    await playDaily(player, 'feathers');
    await expect(player.button('Install')).toHaveCount(0);
    await player.open('#/settings');
    await expect(player.button('Install')).toHaveCount(0);
  });
}

test("installing takes the player's name, friends, streak and results along in one paste", async ({
  browser,
  site,
}) => {
  const safari = await storageOf(browser, site.url, 'safari');
  await addFriends(safari, weekLink('bo', 'Bo', ['maze', MONDAY, 'less']));
  await playDaily(safari, 'feathers');
  await shared(safari, 'Ana');
  await use(safari, 'Install');
  await expect(safari.page.getByRole('listitem').nth(1)).toHaveText(
    /\.\.\., then Share, View More and\s+Add to Home Screen\. Leave Open as Web App on/,
  );
  await use(safari, 'Copy my data');
  await safari.sees('Your data is copied.');
  await use(safari, 'Back');
  await safari.sees(/^Day's result ./);

  const app = await storageOf(browser, site.url, 'installed');
  await app.open('');
  await use(app, 'Paste');
  await expect(app.page.getByRole('alert')).toContainText(/^Added /);
  await use(app, 'Friends');
  await seesPoints(app, ['You 3 . . . . . . 3', 'Bo 2 . . . . . . 2']);
  await expect(app.page.getByLabel('Your name')).toHaveValue('Ana');
  await use(app, 'Menu');
  await app.sees(/Streak 1/);
  await expect(app.button('Paste')).toBeVisible();
});

test('where the clipboard is refused, Copy my data shows the text and does not say that it is copied', async ({
  browser,
  site,
}) => {
  const chat = await storageOf(browser, site.url, 'androidChat');
  await chat.page.addInitScript('delete Navigator.prototype.clipboard');
  await playDaily(chat, 'feathers');
  await chat.open('#/settings');
  await use(chat, 'Copy my data');
  await chat.sees('Select the text and copy it.');
  await expect(chat.text(/is copied/)).toHaveCount(0);
  const text = await chat.page.getByRole('dialog').getByRole('textbox').inputValue();

  const other = await newProfile(browser, site.url);
  await other.open('#/open');
  await paste(other, text);
  await expect(other.page.getByRole('alert')).toContainText(/^Added /);
  await use(other, 'Menu');
  await other.sees(/Streak 1/);
});

for (const kind of ['iosChat', 'androidChat'] as const) {
  test(`Export in a chat app does not claim that a file has come: ${kind}`, async ({
    browser,
    site,
  }) => {
    const chat = await storageOf(browser, site.url, kind);
    await chat.open('#/settings');
    await use(chat, 'Export');
    await chat.sees('A chat app may not save files. If none has come, use Copy my data.');
    await expect(chat.text(/Exported/)).toHaveCount(0);
  });
}
