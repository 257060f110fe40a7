// The screens on which people and storages are joined, for the checks that all screens must pass.
import { expect } from '@playwright/test';
import { AGENTS, addFriends, answer, chatOf, paste, weekLink } from './chat';
import type { Player } from './player';
import { finish, MONDAY, use } from './profiles';

const NAMESAKES = ['one', 'two', 'three'].map((id) => weekLink(id, 'Wilhelmina M'));

async function editFriend(player: Player) {
  await addFriends(player, ...NAMESAKES.slice(0, 2));
  await use(player, 'Friends');
  await player.sees('Your friends');
  await player.wait(400);
  await player.text('Your friends').tap();
  await use(player, /Rename, merge or remove$/);
}

const SCREENS: Record<string, (player: Player) => Promise<unknown>> = {
  'the steps to install': (player) => player.open('#/install'),
  async "a chat's report"(player) {
    await player.open('#/open');
    await paste(player, chatOf(...NAMESAKES, '#/flappy', NAMESAKES[0]!.slice(0, 50)));
    await use(player, 'Add friend: Wilhelmina M');
    await player.sees('Added as Wilhelmina M');
  },
  "a namesake's link": (player) => addFriends(player, ...NAMESAKES.slice(0, 2)),
  async 'the question who is the same person'(player) {
    await editFriend(player);
    await answer(player, 'Same person as...');
  },
  async 'a removal that can be undone'(player) {
    await editFriend(player);
    await answer(player, 'Remove');
    await player.sees(/ is removed\.$/);
  },
  async 'a link in Safari'(player) {
    await player.open(NAMESAKES[0]!);
    await player.sees(/^This browser keeps its own results/);
  },
  async 'the offer to install'(player) {
    await player.open('#/maze?daily=today');
    await finish(player, 'maze', MONDAY, 'less');
    await player.wait(2000);
    // A very low window has no room for it.
    await expect(player.button('Install')).toHaveCount(
      Number(player.page.viewportSize()!.height >= 340),
    );
  },
};

/** Each is for a player who has nothing stored, in a stand-in for Safari on iOS. */
export const FRIEND_SCREENS = Object.fromEntries(
  Object.entries(SCREENS).map(([name, reach]) => [
    name,
    async (player: Player) => {
      await player.cdp.send('Emulation.setUserAgentOverride', { userAgent: AGENTS.safari });
      await player.page.clock.setSystemTime(`${MONDAY}T12:00`);
      await reach(player);
    },
  ]),
);
