// Four profiles share a week of dailies. The chat is a list of their messages.
import { shiftDay } from '../../src/data/day';
import { serve } from '../tools/server';
import { paste } from './chat';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { addressIn, closeProfiles, finish, go, MONDAY, newProfile, shared, use } from './profiles';

async function tableOf(player: Player, name: string) {
  await go(player, '#/friends');
  const rows = await player.page
    .getByRole('table', { name: 'Points' })
    .getByRole('row')
    .allInnerTexts();
  return rows
    .slice(1)
    .map((row) => row.replace('You', name).split(/\s+/).join(' '))
    .sort();
}

async function pasteChat(player: Player, chat: string[]) {
  await go(player, '#/open');
  await paste(player, chat.join('\n'));
  await expect(player.page.getByRole('alert')).toContainText(`${chat.length} links: `);
  await player.wait(2000);
  for (const add of await player.button(/^Add friend: /).all()) {
    await add.tap();
    await expect(add).toBeDisabled();
  }
}

test.afterEach(closeProfiles);

test("four players' tables agree after a week", async ({ browser, site }) => {
  test.slow();
  const lonely = await serve();
  const players = {
    Ana: { player: await newProfile(browser, site.url), skill: 'par', days: [0, 1, 2, 3, 4, 5, 6] },
    Bo: {
      player: await newProfile(browser, site.url, 'Asia/Tokyo'),
      skill: 'less',
      days: [0, 3, 6],
    },
    Mo: {
      player: await newProfile(browser, lonely.url, 'Asia/Tokyo', { serviceWorkers: 'allow' }),
      skill: 'poor',
      days: [0, 6],
    },
    Zed: { player: await newProfile(browser, site.url), skill: 'less', days: [2, 6] },
  } as const;
  for (const { player } of Object.values(players)) await player.open('#/');
  await expect
    .poll(() =>
      players.Mo.player
        .wait(100)
        .then(() => players.Mo.player.page.evaluate('!!navigator.serviceWorker.controller')),
    )
    .toBe(true);
  await lonely.stop();

  const chat: { day: number; from: string; text: string }[] = [];
  for (let day = 0; day < 7; day++) {
    const date = shiftDay(MONDAY, day);
    for (const [from, { player, skill, days }] of Object.entries(players)) {
      if (!days.includes(day as never)) continue;
      await player.noonOf(date);
      for (const game of ['feathers', 'maze']) {
        await go(player, `#/${game}?daily=${date}`);
        await finish(player, game, date, skill);
      }
      chat.push({ day, from, text: await shared(player, day === days[0] ? from : undefined) });
    }
  }

  // Ana taps each link, the latest first. Bo and Mo paste the whole chat, and Zed only Sunday's part.
  const { Ana, Bo, Mo, Zed } = players;
  for (const { from, day, text } of chat.toReversed().filter(({ from }) => from !== 'Ana')) {
    await go(Ana.player, addressIn(text));
    await Ana.player.sees(new RegExp(`^${from}: \\d+ steps`));
    if (day === 6) await use(Ana.player, 'Add friend');
    await Ana.player.sees(/Their week is in your table/);
  }
  for (const { player } of [Bo, Mo])
    await pasteChat(
      player,
      chat.map(({ text }) => text),
    );
  await pasteChat(
    Zed.player,
    chat.filter(({ day }) => day === 6).map(({ text }) => text),
  );

  const table = await tableOf(Ana.player, 'Ana');
  expect(table.map((row) => row.replace(/ \d+/g, ' n'))).toEqual([
    'Ana n n n n n n n n',
    'Bo n . . n . . n n',
    'Mo n . . . . . n n',
    'Zed . . n . . . n n',
  ]);
  expect(table[0]).toBe('Ana 6 6 6 6 6 6 6 42');
  for (const [name, { player }] of Object.entries(players)) {
    await go(player, '#/');
    expect(await tableOf(player, name)).toEqual(table);
  }

  await Zed.player.noonOf(shiftDay(MONDAY, 7));
  await Zed.player.reload();
  await Zed.player.button(/^Last week Ana won with 42/).tap();
  await expect(Zed.player.page.getByRole('row', { name: /^Ana .* 42$/ })).toBeVisible();
  await Zed.player.text('Earlier weeks').tap();
  await Zed.player.sees('Ana won with 42');
});
