// Players on phones of their own. The share sheet is a stand-in, which keeps the last message.
import { type Browser, type BrowserContext, expect } from '@playwright/test';
import { movesFor, type Skill } from '../tools/dailies';
import { Player, stopClock } from './player';

export const MONDAY = '2027-01-04';
export const SHARE_SHEET = 'navigator.share = async ({ text }) => { window.shared = text; }';
const ZONES = { 'Europe/Lisbon': '+00:00', 'Asia/Tokyo': '+09:00' };

const contexts: BrowserContext[] = [];

export interface Profile extends Player {
  noonOf(day: string): Promise<void>;
}

export async function newProfile(
  browser: Browser,
  url: string,
  timezoneId = 'Europe/Lisbon',
  more = {},
) {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const context = await browser.newContext({
    ...phone,
    timezoneId,
    serviceWorkers: 'block',
    ...more,
  });
  contexts.push(context);
  const page = await context.newPage();
  await page.addInitScript(SHARE_SHEET);
  await stopClock(page, `${MONDAY}T12:00${ZONES[timezoneId]}`);
  const player = await Player.at(page, url, { freeze: false });
  const noonOf = (day: string) => page.clock.setSystemTime(`${day}T12:00${ZONES[timezoneId]}`);
  return Object.assign(player, { noonOf }) as Profile;
}

export async function use(player: Player, name: string | RegExp) {
  await player.wait(2000);
  await player.reveal(name);
  await player.button(name).last().tap();
}

/** Goes to an address without loading the page again. */
export async function go({ page }: Player, address: string) {
  const before = await page.locator('arcade-app main').elementHandle();
  await page.evaluate((address) => (location.hash = address), address);
  await before!.waitForElementState('hidden');
  await page.locator('arcade-app main :is(button, a)').first().waitFor();
}

export async function finish(player: Player, game: string, day: string, skill: Skill) {
  await player.page.locator('.stage').waitFor();
  const keys = game === 'maze' ? 'wdsa' : '01234';
  await player.press(...movesFor(game, day, skill).map((move) => keys[move]!));
}

/** The message that Share gives. A name is typed where one is asked for. */
export async function shared(player: Player, name?: string) {
  await player.page.evaluate('window.shared = undefined');
  await use(player, 'Share');
  if (name) {
    await player.page.getByLabel('Your name').fill(name);
    await player.press('Enter');
  }
  await expect.poll(() => player.page.evaluate('window.shared')).toBeDefined();
  return player.page.evaluate<string>('window.shared');
}

export const addressIn = (message: string) => /#\/replay\/\S+/.exec(message)![0];

export const closeProfiles = () =>
  Promise.all(contexts.splice(0).map((context) => context.close()));
