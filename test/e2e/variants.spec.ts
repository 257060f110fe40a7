// Rooms is Snake's variant, and Gauntlet is ASCII Bird's.
import { PORTALS } from '../../src/games/snakes/rules/glyphs';
import { inRooms, resume } from './bot-runs';
import { expect, test } from './fixtures';
import { GAMES } from './games';
import { KEYS, type Player, type Way } from './player';

for (const [title, id, way, goal] of [
  ['Snake', 'snake', 'Rooms', /^Eat eight red 0s/],
  ['ASCII Bird', 'bird', 'Gauntlet', /^Pass the shrinking gaps/],
] as const) {
  const { start, end } = GAMES.find((game) => game.id === id)!;
  const address = `#/${id}?${way.toLowerCase()}=on`;

  async function play(player: Player) {
    await player.press(...start);
    await end(player);
    await player.sees(/^Final score/);
  }

  async function seesStartOf(player: Player, isOtherWay: boolean) {
    await expect(player.button(isOtherWay ? 'Classic' : way)).toBeVisible();
    await expect(player.page.getByText(goal)).toHaveCount(Number(isOtherWay));
    await player.wait(400);
  }

  test(`${way} is one tap from the start screen, and so is the way back`, async ({
    player,
    page,
  }) => {
    await player.open('');
    await player.link(title).tap();
    await seesStartOf(player, false);
    await player.tap(way);
    await seesStartOf(player, true);
    await player.reload();
    await seesStartOf(player, true);
    await player.tap('Classic');
    await seesStartOf(player, false);
    await page.goBack();
    await player.seesMenu();
  });

  test(`the end of a classic run links to ${way} until it has been tried`, async ({ player }) => {
    const mention = player.link(`Try ${way}`);
    await player.open(`#/${id}`);
    await play(player);
    await mention.tap();
    await seesStartOf(player, true);
    await play(player);
    await expect(mention).toHaveCount(0);
    await player.tap('Play again');
    await seesStartOf(player, true);
    await player.tap('Classic');
    await seesStartOf(player, false);
    await play(player);
    await expect(mention).toHaveCount(0);
  });

  test(`the menu's row leads to the way last played, ${way} or classic`, async ({ player }) => {
    await player.open(address);
    for (const isOtherWay of [true, false]) {
      await play(player);
      await player.tap('Menu');
      await player.seesMenu();
      await expect(player.card(title).filter({ hasText: way })).toHaveCount(Number(isOtherWay));
      await player.wait(400);
      await player.link(title).tap();
      await seesStartOf(player, isOtherWay);
      await player.tap(isOtherWay ? 'Classic' : way);
      await seesStartOf(player, !isOtherWay);
    }
  });

  test(`a saved classic run outlasts a run of ${way}`, async ({ player }) => {
    await player.open(`#/${id}`);
    await player.press(...start);
    await player.wait(400);
    await player.press('p');
    const rows = await player.rows();
    await player.wait(400);
    await player.choose(way);
    await seesStartOf(player, true);
    await play(player);
    await player.tap('Play again');
    await player.wait(400);
    await player.tap('Classic');
    await player.sees('Paused');
    expect(await player.rows()).toEqual(rows);
  });
}

test("on a wide screen the button to the other way keeps clear of the board's bottom wall", async ({
  player,
  page,
}) => {
  for (const [width, height] of [
    [844, 390],
    [1024, 768],
    [1280, 800],
  ] as const) {
    await page.setViewportSize({ width, height });
    await player.open('#/snake?rooms=on');
    await expect.poll(async () => (await player.rows())[0]!.length).toBeGreaterThan(20);
    const wall = (await page.locator('.stage [part=row]').last().boundingBox())!;
    const button = (await player.button('Classic').boundingBox())!;
    expect(button.y + button.height, `at ${width} x ${height}`).toBeLessThanOrEqual(wall.y);
  }
});

test.describe('in Rooms', () => {
  const WAYS = Object.keys(KEYS) as Way[];
  const glyphAt = async (player: Player, cell: number) => (await player.rows()).join('')[cell];

  test('the exit leads to the next room, which waits for a swipe', async ({ player }) => {
    const moment = inRooms((view, next) => view.number === 2 && next.view.number === 3);
    await resume(player, moment);
    await player.sees('Room 2');
    await player.sees('The $ is open');
    await player.step(WAYS[moment.next.moves[0] ?? moment.view.snakes[0].heading]!);
    await player.sees('Room 3');
    await player.sees(`Score ${moment.score + 50}`);
    await player.sees(/Move when you are ready\.$/);
    const rows = await player.rows();
    await player.wait(10_000);
    expect([await player.rows(), await player.phase()]).toEqual([rows, 'playing']);

    const head = await player.find();
    await player.swipe(WAYS[moment.next.view.snakes[0].heading]!);
    await player.wait(200);
    expect(await player.find()).not.toEqual(head);
    await expect(player.text(/Move when you are ready/)).toHaveCount(0);
    await player.sees('Eat 8 more to open the $');
  });

  test('the rows show the exit, and no feed once it is open', async ({ player, page }) => {
    for (const eaten of [7, 8]) {
      const moment = inRooms((view) => view.eaten === eaten);
      await resume(player, moment);
      const text = (await player.rows()).join('');
      expect(text.indexOf('$')).toBe(moment.view.room.cells.indexOf('$'));
      expect(text.indexOf('0')).toBe(moment.view.feed ?? -1);
      await expect(page.locator('.exit.open')).toHaveCount(eaten - 7);
    }
  });

  test('the rows show the bonus as it counts down', async ({ player }) => {
    const moment = inRooms((view, next) => view.bonus?.digit === 9 && next.view.bonus?.digit === 8);
    const { bonus, snakes } = moment.view;
    await resume(player, moment);
    expect(await glyphAt(player, bonus!.cell)).toBe('9');
    await player.step(WAYS[moment.next.moves[0] ?? snakes[0].heading]!);
    expect(await glyphAt(player, bonus!.cell)).toBe('8');
  });

  test('the rows show walls and portals where the room has them', async ({ player }) => {
    const moment = inRooms(({ room }) => room.cells.some((glyph) => PORTALS.includes(glyph)));
    const fixed = (cells: readonly string[]) =>
      cells.map((glyph) => (glyph === '#' || PORTALS.includes(glyph) ? glyph : ' ')).join('');
    await resume(player, moment);
    expect(fixed([...(await player.rows()).join('')])).toBe(fixed(moment.view.room.cells));
  });

  test("a score is Rooms' own record, and not Snake's", async ({ player, page }) => {
    await resume(
      player,
      inRooms((view) => view.number === 2 && view.eaten === 1),
    );
    while ((await player.phase()) !== 'over') await player.wait(5000);
    await player.sees(/ in room 2$/);
    const score = (await player.text(/^Final score/).textContent())!.match(/\d+/)![0];
    await player.open('#/records');
    await expect(page.locator('.best-scores .leader')).toContainText([
      /Snake\s+-/,
      new RegExp(`Rooms\\s+${score}`),
    ]);
  });
});
