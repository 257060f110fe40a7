import { type CDPSession, expect, type Page } from '@playwright/test';

export type Way = 'up' | 'right' | 'down' | 'left';
const VECTORS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
export const NOON = new Date('2026-06-15T12:00:00Z');

/** For `store`. */
export const settingsOf = (data: object) => ({ 'ascii-arcade/settings': { format: 1, data } });

/** Gives each tab its own fixed series of seeds, which goes on across reloads. */
const fixChance = (page: Page) =>
  page.addInitScript((tab) => {
    crypto.getRandomValues = (seeds) => {
      // Not through `setItem`, which the tests of a full storage break.
      const drawn = (sessionStorage.seedsDrawn = Number(sessionStorage.seedsDrawn ?? 0) + 1);
      (seeds as Uint32Array).fill(Math.imul(tab * 1000 + drawn, 0x9e3779b1));
      return seeds;
    };
  }, page.context().pages().length);

/**
 * The menu starts on the report of its first paint, or else on a timer. With two tabs open, an ordinary
 * Chrome may send no report, and a stopped clock never runs the timer. So this report is a stand-in.
 */
const REPORT_PAINT = `window.PerformanceObserver = class extends PerformanceObserver {
  constructor(report) { super(report); this.report = report; }
  observe(options) {
    if (options.type === 'paint') queueMicrotask(() => this.report(undefined, this));
    else super.observe(options);
  }
}`;

/** Stops the clock in all tabs of a page's browser. */
export const stopClock = (page: Page, time: Date | string) =>
  Promise.all([page.clock.pauseAt(time), page.context().addInitScript(REPORT_PAINT)]);

/**
 * Someone at the app, with real fingers, a keyboard, a clock that moves only when told, and the
 * same luck every time.
 */
export class Player {
  private fingers = new Map<number, { x: number; y: number; id: number }>();

  constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    readonly url: string,
  ) {}

  static async at(page: Page, url: string, { freeze = true } = {}) {
    if (freeze) await Promise.all([stopClock(page, NOON), fixChance(page)]);
    return new Player(page, await page.context().newCDPSession(page), url);
  }

  /** Waits only for the first screen, so it also serves for an earlier release. */
  async arriveAt(address: string) {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + address);
    await this.page.locator('arcade-app main').waitFor();
  }

  async open(address: string) {
    await this.arriveAt(address);
    await this.hasAllOfGame();
  }

  /** Opens a link from outside, and asks for its replay. */
  async watch(address: string) {
    await this.open(address);
    await this.button('Watch').press('Enter');
  }

  async reload() {
    await this.page.reload();
    await this.page.locator('arcade-app main').waitFor();
  }

  wait = (ms: number) => this.page.clock.runFor(ms);
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  link = (name: string | RegExp) => this.page.getByRole('link', { name, exact: true });
  /** A game's card on the menu. */
  card = (title: string) =>
    this.page.locator('.card', {
      has: this.page.getByRole('heading', { name: title, exact: true }),
    });
  seesMenu = () => expect(this.page.locator('arcade-app .menu')).toBeVisible();
  text = (text: string | RegExp) => this.page.getByText(text, { exact: true });
  sees = (text: string | RegExp) => expect(this.text(text)).toBeVisible();
  rows = () => this.page.locator('.stage [part=row]').allTextContents();
  phase = () => this.page.locator('.play').getAttribute('data-phase');
  /** A text board's rows, or a canvas's pixels once a screenshot has let the layout settle. */
  board = async () => [
    await this.page.screenshot().then(this.rows),
    await this.page
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL())),
  ];

  /** All that the app has stored, by key. */
  stored = () => this.page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

  /** The moves of each run that is saved in a game. */
  savedMoves = async (game: string) =>
    Object.entries(await this.stored())
      .filter(([key]) => key.startsWith(`ascii-arcade/saved/${game}/`))
      .map(([, text]) => JSON.parse(text).data.run.moves as string);

  /** Puts texts into storage, from a page of the same origin that is not the app. */
  async store(texts: Record<string, unknown>) {
    await this.page.goto(`${this.url}font-licence.txt`);
    await this.page.evaluate((texts) => {
      for (const [key, text] of Object.entries(texts)) {
        localStorage.setItem(key, typeof text === 'string' ? text : JSON.stringify(text));
      }
    }, texts);
  }

  /** Deletes all that the app has stored. */
  async forget() {
    await this.page.goto('about:blank');
    const { origin } = new URL(this.url);
    await this.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  }

  /** Another tab of the same browser. */
  async newTab() {
    const page = await this.page.context().newPage();
    // Tabs share the clock, which is frozen already.
    await fixChance(page);
    return Player.at(page, this.url, { freeze: false });
  }

  /** The first Share of a daily asks for a name. */
  async skipName() {
    await this.wait(400);
    await this.button('Skip').tap();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The row and column of a glyph. */
  async find(glyph: string | RegExp = '@') {
    const rows = await this.rows();
    const row = rows.findIndex((text) => text.search(glyph) >= 0);
    return [row, rows[row]?.search(glyph)] as [number, number];
  }

  /** Presses a way's key, and lets time pass until the snake has taken one step. */
  async step(way: Way) {
    const head = String(await this.find());
    await this.press(KEYS[way]);
    while (String(await this.find()) === head) await this.wait(50);
  }

  private async touch(
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    touchPoints: { x: number; y: number; id: number }[],
  ) {
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** A test is quicker than a finger, and could come before the script that reads swipes and ends runs. */
  private hasAllOfGame = () =>
    this.page.waitForFunction(() => !document.querySelector('play-screen') || 'Hammer' in window);

  async down(x: number, y: number, id = 0) {
    await this.hasAllOfGame();
    this.fingers.set(id, { x, y, id });
    await this.touch('touchStart', [...this.fingers.values()]);
  }

  /** Moves fingers, all at once, each by `[id, dx, dy]`. */
  async move(...moves: [id: number, dx: number, dy: number][]) {
    for (const [id, dx, dy] of moves) {
      const { x, y } = this.fingers.get(id)!;
      this.fingers.set(id, { x: x + dx, y: y + dy, id });
    }
    await this.touch('touchMove', [...this.fingers.values()]);
  }

  async drag(way: Way, pixels = 20, id = 0) {
    const [dx, dy] = VECTORS[way];
    await this.move([id, dx! * pixels, dy! * pixels]);
  }

  async up(id = 0) {
    await this.touch('touchEnd', [this.fingers.get(id)!]);
    this.fingers.delete(id);
  }

  async swipe(way: Way, x = 195, y = 300, id = 0) {
    await this.down(x, y, id);
    await this.drag(way, 20, id);
    await this.up(id);
  }

  async tap(name: string | RegExp, id = 0) {
    await this.button(name).scrollIntoViewIfNeeded();
    const box = (await this.button(name).boundingBox())!;
    await this.tapAt(box.x + box.width / 2, box.y + box.height / 2, id);
  }

  /** Opens Options or More, if a button is not on the screen itself. */
  async reveal(name: string | RegExp) {
    // The menu, which may still be on screen, has a More of its own.
    const opener = this.page.locator('.play').getByRole('button', { name: /^(Options|More)$/ });
    await this.button(name).or(opener).first().waitFor();
    if ((await this.button(name).count()) > 0) return;
    await opener.tap();
    await this.wait(400);
  }

  /** Taps a button of a game's screen, and first Options or More if it stands behind that. */
  async choose(name: string | RegExp) {
    await this.reveal(name);
    await this.button(name).tap();
  }

  /** Steps through options by their buttons' names, such as `size medium`, and closes the dialog. */
  async stepOptions(...names: (string | RegExp)[]) {
    await this.button('Options').tap();
    await this.wait(400);
    for (const name of names) await this.button(name).tap();
    await this.button('Close').tap();
    await this.wait(400);
  }

  /** From the menu, goes by a game's card to one of the buttons of its start or pause screen. */
  async chooseIn(title: string, name: string | RegExp) {
    await this.link(title).tap();
    await this.page.locator('.play').waitFor();
    await this.wait(400);
    await this.choose(name);
  }

  async tapAt(x: number, y: number, id = 0) {
    await this.down(x, y, id);
    await this.up(id);
  }
}
