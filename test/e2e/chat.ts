// What comes out of a chat: friends' links, the browsers that open them, and the clipboard.
import { expect } from '@playwright/test';
import { record, runOn } from '../../src/core/run';
import { dailySetups } from '../../src/data/courses';
import { infoOf } from '../../src/games/catalog';
import { weekCodeOf } from '../../src/play/week-links';
import { movesFor, type Skill } from '../tools/dailies';
import type { Player } from './player';
import { MONDAY, use } from './profiles';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';

/** Stand-ins. The installed app differs from a chat's view on iOS only in `navigator.standalone`. */
export const AGENTS = {
  safari: `${IPHONE} Version/26.0 Mobile/15E148 Safari/604.1`,
  installed: `${IPHONE} Mobile/15E148`,
  iosChat: `${IPHONE} Mobile/15E148 [FBAN/MessengerForiOS;FBAV/520.0]`,
  androidChat:
    'Mozilla/5.0 (Linux; Android 15; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36 [FB_IAB/Orca-Android;FBAV/520.0]',
};
export const AS_INSTALLED = 'navigator.standalone = true';

type Finish = readonly [game: string, day: string, skill: Skill, seconds?: number];

function dayRun([game, day, skill, seconds = 60]: Finish) {
  const setup = dailySetups(game, day)[0]!;
  const run = movesFor(game, day, skill).reduce(
    (before, move) => record(infoOf(setup), before, [move]),
    runOn(setup),
  );
  return { day, run, seconds };
}

/** The link that a storage shares with the last of its finishes. Any short word will do as its id. */
export function weekLink(id: string, name: string, ...finishes: Finish[]) {
  const results = (finishes[0] ? finishes : [['feathers', MONDAY, 'par'] as const]).map(dayRun);
  const sender = { ids: [id.padEnd(8, '0')], name, nameStamp: 2 };
  return `#/replay/${weekCodeOf({ sender, ...results.at(-1)!, results })}`;
}

export const chatOf = (...addresses: string[]) =>
  addresses.map((address) => `[04/01/2027, 12:00] Look: https://example.org/${address}`).join('\n');

export const allowClipboard = ({ page }: Player) =>
  page.context().grantPermissions(['clipboard-read', 'clipboard-write']);

export async function copy(player: Player, text: string) {
  await allowClipboard(player);
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
}

/** Pastes a text with the button of Open link, which is on show. */
export async function paste(player: Player, text: string) {
  await copy(player, text);
  await use(player, 'Paste');
}

/** Answers the question that a dialog asks. */
export async function answer(player: Player, name: string) {
  await player.wait(2000);
  await player.page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
}

export async function addFriends(player: Player, ...addresses: string[]) {
  for (const address of addresses) {
    await player.open(address);
    await use(player, 'Add friend');
    await expect(player.button('Friends')).toBeVisible();
  }
}

/** Checks the week's table on Friends, where a row is a name, seven days and a total. */
export function seesPoints({ page }: Player, expected: string[]) {
  const rows = page
    .getByRole('table', { name: 'Points' })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader') });
  const words = async () => (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
  return expect.poll(words).toEqual(expected);
}
