// Both puzzles are played alike: move, think, undo, finish. Then keep trying, or be shown.
import { encodeRun } from '../../src/core/links/links';
import { newRun } from '../../src/core/run';
import { feathers } from '../../src/games/feathers/rules/game';
import { LEVELS } from '../../src/games/maze/rules/game';
import { flyCourse, lookingAhead, onScreen } from '../tools/courses';
import { movesFor } from '../tools/dailies';
import { expect, test } from './fixtures';
import type { Player } from './player';
import { addressIn, closeProfiles, newProfile, SHARE_SHEET, shared, use } from './profiles';
import { grip, ring, tapOn } from './puzzles';

const WAYS = ['up', 'right', 'down', 'left'] as const;
const waysOf = (route: string) => [...route].map((letter) => 'ABCD'.indexOf(letter));

const fair = flyCourse(0, lookingAhead(3));
const [firstSlip, secondSlip] = fair.costs.flatMap((cost, turn) => (cost ? turn : []));
const mended = flyCourse(0, (view) =>
  view.flaps.length < firstSlip ? fair.flaps[view.flaps.length] : onScreen(view),
);

/** The routes `best` and `worse` share their first `sharedMoves` moves, and the next of `worse` loses par. */
const MAZE = {
  game: 'maze',
  title: 'Maze',
  address: '#/maze?level=1&pace=turns',
  best: waysOf(LEVELS[0]!.route),
  worse: waysOf(`BBABC${LEVELS[0]!.route.slice(3)}`),
  sharedMoves: 2,
  results: { best: '19 steps', worse: '21 steps' },
  deadEnd: { address: '#/maze?level=3&pace=turns', moves: waysOf('BAABB'), sharedMoves: 1 },
  keys: 'wdsa',
  touch: (player: Player, way: number) => player.swipe(WAYS[way]!),
  after: (moves: number) => `Steps ${moves}`,
  unit: 'step',
  moveWords: (way: number) => `go ${WAYS[way]}`,
  moveIn: (words: string) => WAYS.findIndex((way) => words.endsWith(way)),
  loss: 'Par was lost at step 3, by going up. The green route goes right.',
  routes: { own: '.routes .own[d*="M"]', better: '.routes .better[d*="M"]' },
};

const FEATHERS: typeof MAZE = {
  game: 'feathers',
  title: 'Feathers',
  address: '#/feathers?seed=0',
  best: mended.flaps,
  worse: fair.flaps,
  sharedMoves: firstSlip,
  results: { best: '13 of 13 stars', worse: '11 of 13 stars' },
  deadEnd: { address: '#/feathers?seed=0', moves: [4, 1], sharedMoves: 1 },
  keys: '01234',
  touch: (player, flap) => player.tap(`Flap ${flap}`),
  after: (moves) => `Turn ${moves + 1} of 30`,
  unit: 'turn',
  moveWords: (flap) => `flap ${flap}`,
  moveIn: (words) => Number(words.at(-1)),
  loss: `Your red ${fair.flaps[firstSlip]} cost a star. The green ${mended.flaps[firstSlip]} is better.`,
  routes: { own: 'polyline.own[points*=" "]:not(.choice)', better: 'polyline.best:not(.choice)' },
};

/** On this day a player of less skill finishes both puzzles, short of par. */
const DAY = '2027-01-08';
const NO_POINTS =
  'This shows a whole route. Once you have seen it, this puzzle gives you no points. A finish without it gives up to 3.';
const STUCK = 'No move left: Undo or Restart';

const advice = ({ page }: Player) => page.locator('.message .advice');
const reaches = ({ page }: Player, phase: string) =>
  expect(page.locator('.play')).toHaveAttribute('data-phase', phase);

test.afterEach(closeProfiles);

for (const puzzle of [MAZE, FEATHERS]) {
  const { game, title, address, best, worse, sharedMoves, results, deadEnd, after } = puzzle;
  const press = (player: Player, moves: readonly number[]) =>
    player.press(...moves.map((move) => puzzle.keys[move]!));

  async function begin(player: Player, moves: readonly number[], at = address) {
    await player.open(at);
    await reaches(player, 'ready');
    await press(player, moves);
  }

  async function beginDaily(player: Player, moves: readonly number[]) {
    await player.page.clock.setSystemTime(`${DAY}T12:00Z`);
    await begin(player, moves, `#/${game}?daily=today`);
  }

  test.describe(`in ${title}`, () => {
    test('a finger and a key make the same moves, and Undo takes back one at a time', async ({
      player,
    }) => {
      await begin(player, []);
      const boards = [await player.rows()];
      for (const move of worse.slice(0, 3)) {
        await puzzle.touch(player, move);
        await player.sees(after(boards.length));
        boards.push(await player.rows());
      }
      await player.wait(400);
      for (const moves of [2, 1, 0]) {
        await player.tap('Undo');
        await player.sees(after(moves));
        expect(await player.rows()).toEqual(boards[moves]);
      }
      await press(player, worse.slice(0, 3));
      expect(await player.rows()).toEqual(boards[3]);
      await player.press('z', 'Control+z');
      expect(await player.rows()).toEqual(boards[1]);
    });

    test('in a dead end every move is refused, and Undo leads out', async ({ player }) => {
      await begin(player, deadEnd.moves, deadEnd.address);
      await player.sees(STUCK);
      const rows = await player.rows();
      await player.press(...puzzle.keys);
      await player.sees(STUCK);
      expect([await player.rows(), await player.phase()]).toEqual([rows, 'playing']);
      await use(player, 'Undo');
      await player.sees(after(deadEnd.moves.length - 1));
      await expect(player.text(STUCK)).toHaveCount(0);
    });

    test('Restart can be undone', async ({ player }) => {
      await begin(player, []);
      const start = await player.rows();
      await press(player, worse.slice(0, 6));
      const rows = await player.rows();
      await use(player, 'Restart');
      await player.sees(after(0));
      expect(await player.rows()).toEqual(start);
      await use(player, 'Undo');
      await player.sees(after(6));
      expect(await player.rows()).toEqual(rows);
      await use(player, 'Undo');
      await player.sees(after(5));
    });

    test('Hint says how far to undo, and its moves then finish at par, for no medal', async ({
      player,
    }) => {
      await begin(player, worse.slice(0, sharedMoves + 2));
      await use(player, 'Hint');
      await player.sees(
        'A hint gives the next move, or says how far to undo. A run with a hint sets no record. Restart to try for one.',
      );
      await use(player, 'Show hint');
      await player.sees(`For a best finish, undo 2 ${puzzle.unit}s`);
      await use(player, 'Undo');
      await player.sees(`For a best finish, undo 1 ${puzzle.unit}`);
      await use(player, 'Undo');
      await player.sees(`Hint: ${puzzle.moveWords(best[sharedMoves]!)}`);
      await press(player, [best[sharedMoves]!]);
      await expect(player.text(/^Hint: /)).toHaveCount(0);
      for (let made = sharedMoves + 1; made < best.length; made++) {
        await player.press('h');
        await press(player, [puzzle.moveIn(await player.text(/^Hint: /).innerText())]);
      }
      await player.sees(results.best);
      await player.sees('Assisted by hints: no record');
      await expect(player.text(/medal/)).toHaveCount(0);
    });

    test('Keep trying returns to the last move with Undo intact, and a better finish counts', async ({
      player,
    }) => {
      await begin(player, worse.slice(0, -1));
      const rows = await player.rows();
      await press(player, worse.slice(-1));
      await player.sees(results.worse);
      await use(player, 'Keep trying');
      await player.sees(after(worse.length - 1));
      expect(await player.rows()).toEqual(rows);
      await use(player, 'Undo');
      await player.sees(after(worse.length - 2));
      await player.press(...'z'.repeat(worse.length - 2 - sharedMoves));
      await press(player, best.slice(sharedMoves));
      for (const words of [results.best, 'New best', 'Platinum medal']) await player.sees(words);
      await expect(player.button(/^(Keep trying|Show me)$/)).toHaveCount(0);
    });

    test("Keep trying leads the day's card, and raises the day's result", async ({
      player,
      page,
    }) => {
      const less = movesFor(game, DAY, 'less');
      await beginDaily(player, less);
      await player.sees(/^Day's result \d.* in 0:00, [12] points?$/);
      await expect(page.locator('.primary')).toHaveText('Keep trying');
      await expect(player.button('Share')).toBeVisible();
      await use(player, 'Keep trying');
      await player.press(...'z'.repeat(less.length - 1));
      await press(player, movesFor(game, DAY, 'par'));
      await player.sees("Day's result par in 0:02, 3 points");
      await expect(page.locator('.primary')).toHaveText('Share');
    });

    test('Show me after a finish draws both routes from where they part, and Back returns', async ({
      player,
      page,
    }) => {
      await begin(player, worse.slice(0, sharedMoves));
      const parting = await player.rows();
      await press(player, worse.slice(sharedMoves));
      await use(player, 'Show me');
      await expect(advice(player)).toContainText(puzzle.loss);
      await player.sees(after(sharedMoves));
      expect(await player.rows()).toEqual(parting);
      for (const route of Object.values(puzzle.routes))
        await expect(page.locator(route)).toHaveCount(1);

      await use(player, 'Follow');
      await player.sees(after(sharedMoves + 1));
      await player.sees(`The best route goes on: ${puzzle.moveWords(best[sharedMoves + 1]!)}`);
      await expect(page.locator(puzzle.routes.own)).toHaveCount(0);
      expect(await player.savedMoves(game)).toEqual([]);
      await use(player, 'Undo');
      await expect(advice(player)).toContainText(puzzle.loss);
      await use(player, 'Back');
      await player.sees(results.worse);
      await use(player, 'Keep trying');
      await player.sees(after(worse.length - 1));
    });

    test('Show me in a dead end goes back to the slip, and leaves the run as it was', async ({
      player,
    }) => {
      await begin(player, deadEnd.moves, deadEnd.address);
      const [rows, saved] = [await player.rows(), await player.savedMoves(game)];
      await use(player, 'Show me');
      await expect(advice(player)).toHaveText(/^(Par was lost|Your red).* The green /);
      await player.sees(after(deadEnd.sharedMoves));
      await use(player, 'Follow');
      await player.sees(/^The best route goes on: /);
      await use(player, 'Back');
      // The review may stand at the same count of moves, so only the board tells that it is over.
      await expect.poll(player.rows).toEqual(rows);
      await player.sees(after(deadEnd.moves.length));
      expect(await player.savedMoves(game)).toEqual(saved);
    });

    test('Show me at the start is followed to par, which earns nothing, and Done returns', async ({
      player,
    }) => {
      await begin(player, []);
      await player.choose('Show me');
      await player.sees(/^The green route is the best from here: /);
      await expect(player.page.locator('.panel .buttons button')).toHaveText([
        'Undo',
        'Follow',
        'Done',
      ]);
      await player.wait(400);
      for (let made = 0; made < best.length; made++) {
        await player.sees(after(made));
        await player.tap('Follow');
      }
      await player.sees(results.best);
      await expect(player.text(/medal|New best/)).toHaveCount(0);
      await use(player, 'Done');
      await reaches(player, 'ready');
      await player.sees(after(0));
      await expect(player.text(/^Best/)).toHaveCount(0);
    });

    test("Show me on today's puzzle says its cost, and Cancel goes on with the run", async ({
      player,
    }) => {
      const [first, ...rest] = movesFor(game, DAY, 'less');
      await beginDaily(player, [first!]);
      await use(player, 'Show me');
      await player.sees(NO_POINTS);
      await use(player, 'Cancel');
      await reaches(player, 'playing');
      await press(player, rest);
      const line = (await player.text(/^Day's result .*, [12] points?$/).textContent())!;

      await use(player, 'Show me');
      await player.sees(
        `This shows a whole route. Once you have seen it, your day's result is final: ${line.replace("Day's result ", '')}.`,
      );
      await use(player, 'Show me');
      await expect(advice(player)).toHaveText(/ The green /);
      await begin(player, movesFor(game, DAY, 'par'), `#/${game}?daily=today`);
      for (const words of ['Medal Platinum', line, 'Final, since the way was shown'])
        await player.sees(words);
    });

    test('the end has no Review, Watch or Replay, and their addresses still work', async ({
      player,
      page,
    }) => {
      await page.addInitScript(SHARE_SHEET);
      await begin(player, worse);
      await player.wait(2000);
      await expect(player.button('Show me')).toBeVisible();
      const hasMore = (await player.button('More').count()) > 0;
      if (hasMore) await player.button('More').tap();
      await expect(player.button(/^(Review|Watch|Replay)$/)).toHaveCount(0);
      await player.wait(400);
      await player.button('Share').last().tap();
      await expect.poll(() => page.evaluate('window.shared')).toBeDefined();
      const replay = addressIn(await page.evaluate<string>('window.shared'));

      await player.watch(replay);
      await expect(page.getByRole('slider')).toHaveAttribute('max', String(worse.length));
      await player.open(`${replay.replace('replay', 'practice')}?lesson=${sharedMoves + 1}`);
      await expect(advice(player)).toContainText(puzzle.loss);
      await player.open(`${address}&autopilot=on`);
      await player.sees('The computer is playing');
      await player.wait(10_000);
      await player.sees(results.best);
    });

    test('with no friends, the card adds up the points of the week', async ({ player, page }) => {
      await beginDaily(player, movesFor(game, DAY, 'par'));
      await player.sees('Week 3 points');
      await page.clock.setSystemTime('2027-01-09T12:00Z');
      await begin(player, movesFor(game, '2027-01-09', 'par'), `#/${game}?daily=today`);
      await player.sees('Week 6 points');
    });

    test('a low card has room for one friend, and shows the one who was raced', async ({
      player,
      page,
      browser,
    }) => {
      await page.setViewportSize({ width: 375, height: 553 });
      await page.clock.setSystemTime(`${DAY}T12:00Z`);
      for (const [name, quality] of [
        ['Ana', 'par'],
        ['Bo', 'less'],
      ] as const) {
        const friend = await newProfile(browser, player.url);
        await beginDaily(friend, movesFor(game, DAY, quality));
        await player.open(addressIn(await shared(friend, name)));
        await use(player, 'Add friend');
      }
      await use(player, 'Beat this');
      await page.locator('.stage').waitFor();
      await press(player, movesFor(game, DAY, 'par'));
      const row = (name: string) => page.locator('.receipt .leader', { hasText: name });
      await expect(row('Bo')).toBeVisible();
      await expect(row('Ana')).toBeHidden();
    });

    test('the card has the result, the time, the medal and the place, and the message the time', async ({
      player,
      page,
      browser,
    }) => {
      const ana = await newProfile(browser, player.url);
      await beginDaily(ana, movesFor(game, DAY, 'less'));
      const link = addressIn(await shared(ana, 'Ana'));
      await page.addInitScript(SHARE_SHEET);
      await page.clock.setSystemTime(`${DAY}T12:00Z`);
      await player.open(link);
      await use(player, 'Add friend');

      const route = movesFor(game, DAY, 'par');
      await beginDaily(player, []);
      await page.clock.fastForward(72_000);
      await press(player, route);
      const line = "Day's result: par in 1:12, 3 points";
      await player.sees(game === 'maze' ? `${route.length} steps` : /^(\d+) of \1 stars$/);
      for (const words of [
        line.replace(':', ''),
        'Medal Platinum',
        '1 You par in 1:12',
        'Week 1st of 2',
      ])
        await player.sees(words);
      expect((await shared(player, 'Bo')).split('\n')).toContain(line);
    });
  });
}

test.describe('in Maze alone', () => {
  test.beforeEach(({ player }) => player.open(MAZE.address));

  test('dragging the head moves, and dragging back undoes', async ({ player }) => {
    const start = await player.rows();
    const trace = await grip(player);
    await trace('BBC');
    await player.sees('Steps 3');
    await trace('ADD');
    await player.sees('Steps 0');
    expect(await player.rows()).toEqual(start);
    await trace(LEVELS[0]!.route);
    await player.sees(MAZE.results.best);
  });

  test('a step into a wall is refused, from a swipe, a key or a drag', async ({ player }) => {
    await player.swipe('up');
    const rows = await player.rows();
    await player.swipe('up');
    await player.press('w');
    const trace = await grip(player);
    await trace('A');
    await player.up();
    expect([await player.rows(), await player.phase()]).toEqual([rows, 'playing']);
    await player.swipe('right');
    await player.sees('Steps 2');
  });
});

test.describe('in Feathers alone', () => {
  test.beforeEach(({ player }) => player.open(FEATHERS.address));

  test('a tap on a landing place flies, and one on an earlier point undoes to it', async ({
    player,
    page,
  }) => {
    const boards = [await player.rows()];
    for (const flap of [0, 0, 4]) {
      await tapOn(player, ring(player, flap));
      await player.sees(FEATHERS.after(boards.length));
      boards.push(await player.rows());
    }
    expect(await player.savedMoves('feathers')).toEqual(['AAE']);
    for (const turns of [1, 0]) {
      await tapOn(player, page.locator('.overlay .point').nth(turns));
      await player.sees(FEATHERS.after(turns));
      expect(await player.rows()).toEqual(boards[turns]);
    }
  });

  for (const [how, fly] of Object.entries({
    ring: (player: Player, flap: number) => tapOn(player, ring(player, flap)),
    button: FEATHERS.touch,
    digit: (player: Player, flap: number) => player.press(String(flap)),
  })) {
    test(`a ${how} that would crash is refused, and its landing place and the words show why`, async ({
      player,
      page,
    }) => {
      const cross = page.locator('.overlay .crash');
      for (const [flaps, fatal, words] of [
        ['21', 3, 'Flap 3 would hit the # above.'],
        ['zz00', 0, 'Flap 0 would hit the ground.'],
      ] as const) {
        await player.press(...flaps);
        await player.wait(400);
        const rows = await player.rows();
        await expect(ring(player, fatal)).toHaveClass(/fatal/);
        await expect(cross).toHaveCount(0);
        await fly(player, fatal);
        await expect(advice(player)).toHaveText(words);
        await expect(cross).toBeVisible();
        expect([await player.rows(), await player.phase()]).toEqual([rows, 'playing']);
      }
      await fly(player, 4);
      await player.sees('Turn 4 of 30');
      await expect(cross.or(player.text(/would hit/))).toHaveCount(0);
    });
  }

  test('an old link whose run ends in a crash still plays, and can be reviewed', async ({
    player,
  }) => {
    const start = newRun(feathers, { course: 'classic', level: '' }, 0);
    const code = encodeRun(feathers, { ...start, moves: 'AAA', steps: 3 });
    await player.watch(`#/replay/${code}`);
    await player.wait(10_000);
    await player.sees('The player fell to the ground in turn 3');
    await player.open(`#/practice/${code}?lesson`);
    await expect(advice(player)).toContainText('Your red 0 left no way on.');
  });

  test('Next goes on to each turn that cost a star, and Done returns to the result', async ({
    player,
  }) => {
    await player.press(...fair.flaps.map(String));
    await use(player, 'Show me');
    for (const words of ['Mistake 1 of 2', FEATHERS.after(firstSlip)]) await player.sees(words);
    await use(player, 'Next');
    for (const words of ['Mistake 2 of 2', FEATHERS.after(secondSlip)]) await player.sees(words);
    await expect(advice(player)).toContainText(`Your red ${fair.flaps[secondSlip]} cost a star.`);
    await use(player, 'Done');
    await player.sees(FEATHERS.results.worse);
  });
});
