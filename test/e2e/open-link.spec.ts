// Open link takes a link, a whole chat or the player's data.
import exported from '../fixtures/export-1.json' with { type: 'json' };
import links from '../fixtures/links-1.json' with { type: 'json' };
import { addFriends, answer, chatOf, copy, paste, seesPoints, weekLink } from './chat';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { go, MONDAY, use } from './profiles';

const BO = weekLink('bo', 'Bo');
const BO_LATER = weekLink('bo', 'Bo', ['feathers', MONDAY, 'par'], ['maze', MONDAY, 'par']);
const SAMS = [61, 62, 63].map((time) =>
  weekLink(`sam${time}`, 'Sam', ['maze', MONDAY, 'par', time]),
);
const YOU = 'You . . . . . . . 0';
const MEGABYTE = 1_000_000;

const report = ({ page }: Player) => page.getByRole('alert');
const smallTalk = (length: number) =>
  ''.padEnd(length, '[04/01/2027, 12:00] Bo: 2-1 at half time, see you at 7?\n');

test.use({ timezoneId: 'UTC' });
test.beforeEach(async ({ player }) => {
  await player.page.clock.setSystemTime(`${MONDAY}T12:00Z`);
  await player.open('#/open');
});

test('Paste opens the link on the clipboard, also when a mail has wrapped and quoted it', async ({
  player,
}) => {
  await paste(player, `${player.url}${BO_LATER}`.replace(/.{1,70}/g, '> $&\r\n'));
  await player.sees(/^Bo: \d+ steps/);
});

test('where the clipboard is refused, Paste says so and leads to the field', async ({
  player,
  page,
}) => {
  await page.evaluate('void (navigator.clipboard.readText = () => Promise.reject(new Error()))');
  await use(player, 'Paste');
  await expect(report(player)).toHaveText(/Paste into the field instead/);
  await expect(page.getByRole('textbox')).toBeFocused();
});

test('a second paste into the field is read by itself', async ({ player, page }) => {
  await page.getByRole('textbox').focus();
  for (const [text, words] of [
    [chatOf(...SAMS), '3 links: 3 from strangers.'],
    [chatOf(BO, SAMS[0]!), '2 links: 2 from strangers.'],
  ] as const) {
    await copy(player, text);
    await player.press('ControlOrMeta+v');
    await expect(report(player)).toHaveText(words);
  }
  await expect(player.button(/^Add friend/)).toHaveCount(2);
});

test("a game's address beside a friend's link is offered, and the results are stored", async ({
  player,
}) => {
  await addFriends(player, BO);
  await go(player, '#/open');
  await paste(player, chatOf('#/flappy', BO_LATER, `#/replay/${links[0]!.code}`));
  await expect(report(player)).toHaveText('3 links: 1 with new results, 2 with no daily puzzle.');
  await expect(player.button('Open Flappy')).toBeVisible();
  await use(player, 'Open Snake');
  await player.sees('Final score 380');
  await player.open('#/friends');
  await seesPoints(player, ['Bo 6 . . . . . . 6', YOU]);
});

test('a chat of 5 MB is read, and a link that is repeated counts once', async ({ player }) => {
  await addFriends(player, BO);
  await go(player, '#/open');
  const linked = `[${player.url}${BO_LATER}](${player.url}${BO_LATER})\n`;
  await paste(player, `${chatOf(BO)}\n${smallTalk(4.9 * MEGABYTE)}\n${linked.repeat(150)}`);
  await expect(report(player)).toHaveText(/^2 links: .*new/);
  await use(player, 'Friends');
  await seesPoints(player, ['Bo 6 . . . . . . 6', YOU]);
});

test('a text of over 5 MB is refused with the limit, and nothing of it is stored', async ({
  player,
}) => {
  await addFriends(player, BO);
  await go(player, '#/open');
  const before = await player.stored();
  await paste(player, `${smallTalk(5.3 * MEGABYTE)}\n${chatOf(BO_LATER)}`);
  await expect(report(player)).toHaveText(/too long: the limit is 5 MB/);
  expect(await player.stored()).toEqual(before);
});

test('three strangers of one name have named buttons, which keep the focus and announce what they did', async ({
  player,
  page,
}) => {
  await paste(player, chatOf(...SAMS));
  const statuses = page.getByRole('status').filter({ hasText: /./ });
  const latest = ['1:01', '1:02', '1:03'].map((time) => `Maze, Mon, Jan 4: par in ${time}`);
  await expect(statuses).toHaveCount(3);
  expect((await statuses.allTextContents()).sort()).toEqual(latest);
  for (const name of ['Sam', 'Sam (2)', 'Sam (3)'])
    await expect(player.button(`This is me: ${name}`)).toBeVisible();

  await player.wait(400);
  await player.button('Add friend: Sam (2)').press('Enter');
  await expect(statuses.nth(1)).toHaveText('Added as Sam');
  await expect(player.button('Add friend: Sam (2)')).toBeFocused();
  await expect(player.button('This is me: Sam (2)')).toBeDisabled();

  await player.button('This is me: Sam (3)').press('Enter');
  await answer(player, 'This is me');
  await expect(statuses.nth(2)).toHaveText('This is you');
  await expect(player.button('This is me: Sam (3)')).toBeFocused();
});

test('a second damaged link is announced anew, and the focus stays', async ({ player }) => {
  await paste(player, BO.slice(0, -12));
  await expect(report(player)).toContainText('cut short');
  const first = await report(player).getByText('cut short').elementHandle();
  await paste(player, BO_LATER.slice(0, -12));
  await expect.poll(() => first!.evaluate((words) => words.isConnected)).toBe(false);
  await expect(report(player)).toContainText('cut short');
  await expect(player.button('Paste')).toBeFocused();
});

test('an export inside a code fence is imported', async ({ player }) => {
  await paste(player, `Here it is:\n\`\`\`json\n${JSON.stringify(exported, null, 2)}\n\`\`\``);
  await expect(report(player)).toHaveText(/^Added .*1 best run/);
});

test('data that comes in the address, and not by a paste, is not imported', async ({ player }) => {
  const entries = { player: { ids: ['abcdefgh'], name: 'Eve', nameStamp: 9 } };
  const text = JSON.stringify({ app: 'ascii-arcade', format: 4, entries });
  const before = await player.stored();
  await player.open(`?text=${encodeURIComponent(text)}#/open`);
  await expect(report(player)).toHaveText(/data, which is taken only if you paste it by itself/);
  expect(await player.stored()).toEqual(before);
  await paste(player, text);
  await expect.poll(async () => JSON.stringify(await player.stored())).toContain('Eve');
});
