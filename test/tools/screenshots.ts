// Plays the production build and saves the pictures of the manifest, link previews and the manual.
// Needs pngquant, and ImageMagick's `convert`.
import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { FIRST_WEEK } from '../../src/core/week';
import { shiftDay } from '../../src/data/day';
import { engine as flappy } from '../../src/games/flappy/engine';
import { LEVELS } from '../../src/games/maze/rules/game';
import { inRooms, playedUntil, resume } from '../e2e/bot-runs';
import { KEYS, Player, type Way } from '../e2e/player';
import { FRIDAY } from '../e2e/puzzles';
import { launchOptions } from './chromium';
import { flyCourse, lookingAhead } from './courses';
import { movesFor, type Skill } from './dailies';
import { savePng } from './png';
import { serve } from './server';

const site = await serve();
const browser = await chromium.launch(launchOptions());
const LIGHT = { colorScheme: 'light' };

async function phoneAt(address: string, settings = {}) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
    serviceWorkers: 'block',
    ...settings,
  });
  const player = await Player.at(page, site.url);
  await player.open(address);
  return player;
}

const picture = ({ page }: Player) => page.screenshot({ animations: 'disabled' });

async function shoot(address: string, act: (player: Player) => Promise<unknown>, settings = {}) {
  const player = await phoneAt(address, settings);
  await act(player);
  return picture(player);
}

async function chaseFood(player: Player, steps: number) {
  for (let step = 0; step < steps; step++) {
    const rows = await player.rows();
    const [row, column] = await player.find('@');
    const [foodRow, foodColumn] = await player.find(/\d/);
    const ways: [Way, number, number][] = [
      ['up', row - 1, column],
      ['down', row + 1, column],
      ['left', row, column - 1],
      ['right', row, column + 1],
    ];
    const distance = ([, y, x]: [Way, number, number]) =>
      Math.abs(y - foodRow) + Math.abs(x - foodColumn);
    const [best] = ways
      .filter(([, y, x]) => /[ \d]/.test(rows[y]?.[x] ?? '#'))
      .sort((a, b) => distance(a) - distance(b));
    await player.step(best![0]);
  }
}

const FLAPS = flyCourse(20260615, lookingAhead(3)).flaps.map(String);
const ROUTE = [...LEVELS[23]!.route].map((letter) => Object.values(KEYS)['ABCD'.indexOf(letter)]!);
const [DAILY, MAZE] = ['#/feathers?daily=today', '#/maze?level=24&pace=turns'];

/** The menu on a day with both puzzles, once it has the date. */
async function menuOfFriday(player: Player) {
  await player.page.clock.setSystemTime(FRIDAY);
  await player.reload();
  await player.sees(/^Today's puzzles, /);
}

const menu = await shoot('#/', menuOfFriday);
const snake = await shoot('#/snake?seed=3&shape=tall', (player) => chaseFood(player, 230));
const rivals = await shoot('#/duel', (player) => player.sees('Noodle'));
const room = await shoot('#/', (player) =>
  resume(
    player,
    inRooms(({ number, eaten }) => number === 11 && eaten === 3),
  ),
);
const flight = await shoot('#/', (player) =>
  resume(
    player,
    playedUntil<{ score: number }>(flappy, {}, ({ score }) => score === 23),
  ),
);

/** A player who has played both puzzles on each day up to Friday. Gives the link of their week. */
async function playWeek(player: Player, name: string, skills: Skill[]) {
  await player.page.addInitScript(
    'navigator.share = async ({ text }) => { window.shared = text; }',
  );
  for (const [weekday, skill] of skills.entries()) {
    const day = shiftDay(FIRST_WEEK, weekday);
    await player.page.clock.setSystemTime(`${day}T12:00Z`);
    for (const game of ['maze', 'feathers']) {
      await player.open(`#/${game}?daily=today`);
      await player.page.locator('.stage').waitFor();
      // The clock stands still, and each result needs a time of its own.
      await player.wait((game.length * 13 + (name.charCodeAt(0) % 9) * 7 + weekday) * 1000);
      await player.press(
        ...movesFor(game, day, skill).map((move) => (game === 'maze' ? 'wdsa' : '01234')[move]!),
      );
    }
  }
  await player.wait(2000);
  await player.button('Share').tap();
  await player.page.getByLabel('Your name').fill(name);
  await player.press('Enter');
  return /#\/replay\S+/.exec(await player.page.evaluate<string>('window.shared'))![0];
}

const own = await phoneAt('#/', LIGHT);
await playWeek(own, 'Me', ['par', 'less', 'par', 'par', 'less']);
const others: Record<string, Skill[]> = {
  Ana: ['par', 'par', 'less', 'par', 'par'],
  Bo: ['less', 'par', 'poor', 'less', 'less'],
};
for (const [name, skills] of Object.entries(others)) {
  const friend = await phoneAt('#/');
  // Each profile has the same luck, and so would draw the same id.
  await friend.page.evaluate(`sessionStorage.seedsDrawn = ${name.length * 100}`);
  await own.open(await playWeek(friend, name, skills));
  await own.button('Add friend').tap();
}
const ending = await own.open('#/feathers?daily=today&result=on').then(() => picture(own));
const wide = { viewport: { width: 844, height: 390 } };
const bird = await shoot('#/bird?seed=1', (player) => player.press(...'01101'), wide);
for (const [name, png] of Object.entries({ menu, snake, bird }))
  savePng(`public/screenshots/${name}.png`, png, 64);

async function sheet(width: number, height: number, body: string) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(body);
  await page.evaluate(() => document.fonts.ready);
  return page.screenshot({ omitBackground: true }).finally(() => page.close());
}

const row = (phones: Buffer[], width = 390) =>
  `<div style="display: flex; justify-content: center">${phones
    .map(
      (png) =>
        `<img width="${width}" style="margin: 10px; border-radius: 24px; outline: 2px solid #2b3832" src="data:image/png;base64,${png.toString('base64')}">`,
    )
    .join('')}</div>`;

const screens = `<body style="margin: 0">${row([menu, room, rivals, flight, ending])}</body>`;
savePng('docs/screens.png', await sheet(5 * 410, 864, screens), 256);

const font = readFileSync('src/ui/styles/mono.woff2', 'base64');
const preview = `
  <style>@font-face { font-family: Mono; src: url(data:font/woff2;base64,${font}) }</style>
  <body style="margin: 0; background: #0b0f0e; color: #e9efe4; font: 64px Mono; overflow: hidden">
    <p style="margin: 48px; text-align: center"><span style="color: #54f08b">@ooo</span> ASCII Arcade</p>
    ${row([room, rivals, flight], 370)}
  </body>`;
savePng('public/preview.png', await sheet(1200, 630, preview), 128);

const small = {
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 1,
  reducedMotion: 'reduce',
};
const players = [
  await phoneAt('#/snake?seed=3&shape=tall', small),
  await phoneAt(MAZE, small),
  await phoneAt(DAILY, small),
] as const;
await chaseFood(players[0], 130);
const frames: Buffer[] = [];
for (const [frame, key] of ROUTE.entries()) {
  await chaseFood(players[0], 1);
  await players[1].press(key);
  if (frame % 2 === 1) await players[2].press(FLAPS[frame >> 1]!);
  const phones = row(await Promise.all(players.map(picture)), 240);
  const png = await sheet(
    780,
    446,
    `<body style="margin: 0; background: #2b3832">${phones}</body>`,
  );
  frames.push(execFileSync('convert', ['-', 'ppm:-'], { input: png, maxBuffer: 1e7 }));
}
const GIF = '-delay 24 ppm:- +dither -colors 48 +map -layers optimize docs/play.gif';
execFileSync('convert', GIF.split(' '), { input: Buffer.concat(frames) });

await browser.close();
await site.stop();
