// A person is one person, under their own name.
import { shiftDay } from '../../src/data/day';
import { readWeekCode } from '../../src/play/week-links';
import { addFriends, answer, chatOf, paste, seesPoints, weekLink } from './chat';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { addressIn, finish, MONDAY, SHARE_SHEET, shared, use } from './profiles';

const INES = weekLink('old', 'Ines', ['feathers', MONDAY, 'par']);
/** Her id sorts first. */
const NEW_INES = weekLink('new', 'Ines', ['maze', MONDAY, 'less']);
const YOU = 'You . . . . . . . 0';
const BOTH = ['Ines 3 . . . . . . 3', 'Ines (2) 2 . . . . . . 2', YOU];

test.use({ timezoneId: 'UTC' });
test.beforeEach(async ({ player: { page } }) => {
  await page.clock.setSystemTime(`${MONDAY}T12:00Z`);
  await page.addInitScript(SHARE_SHEET);
});

async function unfold(player: Player, title: string) {
  await player.wait(400);
  await player.text(title).tap();
}

async function editFriend(player: Player, name: string) {
  await player.open('#/friends');
  await unfold(player, 'Your friends');
  await use(player, `${name} Rename, merge or remove`);
}

async function addAll(player: Player, addresses: string[]) {
  await player.open('#/open');
  await paste(player, chatOf(...addresses));
  await player.sees(`${addresses.length} links: ${addresses.length} from strangers.`);
  await player.wait(400);
  for (const add of await player.button(/^Add friend/).all()) await add.tap();
  await use(player, 'Friends');
}

test('the newcomer of two namesakes gets the number, and a removal can be undone', async ({
  player,
  page,
}) => {
  await addFriends(player, INES, NEW_INES);
  await editFriend(player, 'Ines (2)');
  await seesPoints(player, BOTH);
  await answer(player, 'Remove');
  await seesPoints(player, [BOTH[0]!, YOU]);
  await expect(page.getByRole('status').filter({ hasText: 'Ines (2) is removed.' })).toBeVisible();
  await expect(player.button('Undo')).toBeFocused();
  await use(player, 'Undo');
  await seesPoints(player, BOTH);
  await player.reload();
  await seesPoints(player, BOTH);
});

test('each of several removals has its own Undo, until the screen is left', async ({ player }) => {
  await addFriends(player, INES, weekLink('bo', 'Bo'));
  await editFriend(player, 'Ines');
  await answer(player, 'Remove');
  await use(player, 'Bo Rename, merge or remove');
  await answer(player, 'Remove');
  await player.sees(/^Share one of today's puzzles/);
  await expect(player.button('Undo').last()).toHaveAccessibleDescription('Ines is removed.');
  await use(player, 'Undo');
  await expect(player.button('Undo')).toHaveAccessibleDescription('Bo is removed.');
  await use(player, 'Menu');
  await use(player, /^Friends/);
  await seesPoints(player, [BOTH[0]!, YOU]);
  await expect(player.button('Undo')).toHaveCount(0);
});

test("two entries are joined from a friend's dialog, and stay one at their next links", async ({
  player,
}) => {
  const laptop = ['maze', MONDAY, 'less'] as const;
  await addFriends(player, INES, weekLink('laptop', 'Nes', laptop), weekLink('bo', 'Bo', laptop));
  await editFriend(player, 'Nes');
  await answer(player, 'Same person as...');
  await answer(player, 'Ines');
  await answer(player, 'Merge them');
  await seesPoints(player, ['Ines 5 . . . . . . 5', 'Bo 2 . . . . . . 2', YOU]);
  await player.open(weekLink('laptop', 'Nes', ['maze', MONDAY, 'par']));
  await use(player, 'Friends');
  await seesPoints(player, ['Ines 6 . . . . . . 6', 'Bo 2 . . . . . . 2', YOU]);
});

test("a namesake's link offers to join the two", async ({ player }) => {
  await addFriends(player, INES, NEW_INES);
  await use(player, 'Same as Ines');
  await answer(player, 'Merge them');
  await expect(player.button(/^Same as/)).toHaveCount(0);
  await use(player, 'Friends');
  await seesPoints(player, ['Ines 5 . . . . . . 5', YOU]);
});

test('a player who was added as their own friend can take those results over', async ({
  player,
}) => {
  await addFriends(player, INES, NEW_INES);
  await editFriend(player, 'Ines (2)');
  await answer(player, 'Same person as...');
  await answer(player, 'This is me');
  await answer(player, 'This is me');
  await seesPoints(player, [BOTH[0]!, 'You 2 . . . . . . 2']);
});

test("a race against one's own link does not end with Add friend", async ({ player }) => {
  await player.open(NEW_INES);
  await use(player, 'This is me');
  await answer(player, 'This is me');
  await player.open(NEW_INES.replace('replay', 'race'));
  await finish(player, 'maze', MONDAY, 'par');
  await player.wait(2000);
  await expect(player.button('Next: Feathers')).toBeVisible();
  await expect(player.button(/^(Add friend|More)$/)).toHaveCount(0);
});

test('a private name is on the screen, and in no message or link', async ({ player, page }) => {
  const link = weekLink('bo', 'Bo', ['maze', MONDAY, 'less']);
  await addFriends(player, link);
  await editFriend(player, 'Bo');
  await page.getByLabel('Name', { exact: true }).fill('Slowcoach');
  await answer(player, 'Rename');
  await player.open(link);
  await use(player, 'Beat this');
  await finish(player, 'maze', MONDAY, 'par');
  await expect(page.locator('.leader', { hasText: 'Slowcoach' })).toBeVisible();
  const reply = await shared(player, 'Ana');
  expect(reply).toContain('I beat Bo:');
  await player.watch(link);
  const passedOn = await shared(player);
  await player.open('#/friends');
  await use(player, 'Share my week');
  const week = await page.evaluate<string>('window.shared');
  expect([reply, passedOn, week].join()).not.toContain('Slowcoach');

  // A name inside a link is packed, so someone who knows neither has to open it.
  await player.forget();
  for (const message of [reply, passedOn, week]) {
    await player.open(addressIn(message));
    await expect(page.getByRole('main')).toContainText(/\d+ steps/);
    await expect(page.getByRole('main')).not.toContainText('Slowcoach');
  }
});

test('of two namesakes in a race, the one who ran is credited', async ({ player }) => {
  const links = [
    weekLink('one', 'Christopher', ['maze', MONDAY, 'less']),
    weekLink('two', 'Christopher', ['maze', MONDAY, 'par']),
  ];
  await addFriends(player, ...links);
  await player.sees(/^Christopher \(2\): \d+ steps/);
  await use(player, 'Match this');
  await player.sees(/^Christopher \(2\): \d+ steps/);
  await finish(player, 'maze', MONDAY, 'less');
  await expect(player.page.locator('.leader', { hasText: 'Christopher' })).toHaveText([
    /^\s*\d\s+Christopher \(2\)\s+par in/,
    /^\s*\d\s+Christopher\s+\d+ steps in/,
  ]);
  expect(await shared(player, 'Ana')).toContain('\nChristopher won our race');
  await player.wait(2000);
  await player.choose('Race friends');
  await answer(player, 'Show me');
  await player.sees(/^The best of 2 ghosts is Christopher \(2\)'s run/);
});

test('on Monday last week can be shared, and Friends has its times and the weeks won', async ({
  player,
  page,
}) => {
  const sunday = shiftDay(MONDAY, 6);
  await page.clock.setSystemTime(`${sunday}T12:00Z`);
  await addFriends(player, weekLink('bo', 'Bo', ['maze', MONDAY, 'less', 72]));
  await player.open('#/feathers?daily=today');
  await finish(player, 'feathers', sunday, 'par');
  await shared(player, 'Ana');
  await player.open('#/friends');
  await expect(player.button('Share last week')).toHaveCount(0);
  await unfold(player, 'Mon, Jan 4');
  await expect(page.getByRole('table', { name: 'Mon, Jan 4' })).toContainText(/Bo.*steps in 1:12/s);

  await page.clock.setSystemTime(`${shiftDay(MONDAY, 7)}T12:00Z`);
  await player.reload();
  await unfold(player, 'Weeks won');
  await expect(page.getByRole('table', { name: 'Weeks won' }).getByRole('row')).toHaveText([
    /You\s+1 week/,
    /Bo\s+0 weeks/,
  ]);
  await use(player, 'Share last week');
  const message = await page.evaluate<string>('window.shared');
  expect(message).toContain('3 points in the week of Mon, Jan 4\nBy day: - - - - - - 3');
  await player.forget();
  await addFriends(player, addressIn(message));
  await use(player, 'Friends');
  await expect(player.button(/^Last week Ana won with 3/)).toBeVisible();
});

test.describe('the name field', () => {
  const field = ({ page }: Player) => page.getByRole('textbox', { name: 'Your name' });
  test.beforeEach(({ player }) => player.open('#/friends'));

  test('shows its limit while a name is typed, and keeps the name with no more ado', async ({
    player,
  }) => {
    await expect(field(player)).toHaveAttribute('autocorrect', 'off');
    await field(player).pressSequentially('Mary Ann');
    await player.sees('8/12');
    await field(player).pressSequentially('e Wilhelmina');
    await player.sees('12/12');
    await expect(field(player)).toHaveValue('Mary Anne Wi');
    await player.reload();
    await expect(field(player)).toHaveValue('Mary Anne Wi');
  });

  test('counts a flag as one character', async ({ player }) => {
    await field(player).fill('Christophe🇫🇷');
    await player.sees('11/12');
    await player.reload();
    await expect(field(player)).toHaveValue('Christophe🇫🇷');
  });

  test('leaves a space alone while the word after it is corrected', async ({ player }) => {
    await field(player).pressSequentially('Ana M');
    await player.press('Backspace', 'B');
    await expect(field(player)).toHaveValue('Ana B');
  });

  test('takes no letter from the end of a full name for one that is typed into its middle', async ({
    player,
  }) => {
    await field(player).fill('Wilhelmina M');
    await player.press('Home', 'ArrowRight', 'x', 'Delete');
    await expect(field(player)).toHaveValue('Wlhelmina M');
  });

  test('lets a keyboard compose a word that is too long until it is chosen', async ({ player }) => {
    await field(player).focus();
    const spelling = 'たかはしけんいちろうたろうさん';
    for (let end = 1; end <= spelling.length; end++)
      await player.cdp.send('Input.imeSetComposition', {
        text: spelling.slice(0, end),
        selectionStart: end,
        selectionEnd: end,
      });
    await expect(field(player)).toHaveValue(spelling);
    await player.cdp.send('Input.insertText', { text: '高橋健一郎太郎さん' });
    await expect(field(player)).toHaveValue('高橋健一郎太郎さん');
    await player.reload();
    await expect(field(player)).toHaveValue('高橋健一郎太郎さん');
  });
});

const NAMES = [
  'ကျော်ကျော်',
  'श्रीलक्ष्मी',
  'ஸ்ரீநிவாசன்',
  'น้ำผึ้ง',
  'ស្រីពេជ្រ',
  'عبد الرحمن',
  'علی\u200cرضا',
  'אֲבִיגַיִל',
  'Александрина',
  'Κωνσταντίνος',
  '高橋健一郎太郎左衛門之介',
  '남궁민수',
  'Nguyễn Hường',
  'Christophe🇫🇷',
  '👩🏽‍🚀🏴󠁧󠁢󠁷󠁬󠁳󠁿🏳️‍🌈',
  '👨‍👩‍👧‍👦'.repeat(12),
];

test('a name in any script goes into a link as it was typed', async ({ player, page }) => {
  await player.open('#/feathers?daily=today');
  await finish(player, 'feathers', MONDAY, 'par');
  await player.open('#/friends');
  await player.wait(400);
  for (const name of NAMES) {
    await page.getByLabel('Your name').fill(name);
    await player.button('Share my week').tap();
    const address = addressIn(await page.evaluate<string>('window.shared'));
    expect(readWeekCode(address.replace('#/replay/', '')).sender.name).toBe(name);
  }
});

test('names in any script are kept as typed, in tables that hold their layout at 320 px', async ({
  player,
  page,
}) => {
  const names = [...NAMES, 'WWWWWWWWWWWW', 'WWWWWWWWWWWW'];
  await page.setViewportSize({ width: 320, height: 568 });
  await addAll(
    player,
    names.map((name, at) => weekLink(`id${at}x`, name, ['feathers', MONDAY, 'par', 60 + at])),
  );
  const labels = [...names.slice(0, -1), 'WWWWWWWWWWWW (2)'];
  for (const title of ['Points', 'Mon, Jan 4']) {
    const table = page.getByRole('table', { name: title });
    const headers = table.getByRole('rowheader').filter({ hasNotText: 'You' });
    await expect(headers).toHaveCount(names.length);
    expect((await headers.allTextContents()).sort()).toEqual(labels.sort());
    const shapes = await headers.evaluateAll((all) =>
      all.map((header) => {
        const cells = [...header.parentElement!.children].map((one) => one.getBoundingClientRect());
        const spills = header.scrollWidth > header.clientWidth;
        return { spills, cells: cells.map(({ right, height }) => [right, Math.round(height)]) };
      }),
    );
    expect(shapes).toEqual(names.map(() => ({ spills: false, cells: shapes[0]!.cells })));
    expect(shapes[0]!.cells.at(-1)![0]).toBeLessThanOrEqual(320);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
