// Stand-ins for a browser's storage, so that the app's own modules can run as tabs and devices.
import { vi } from 'vitest';

/** Only entries are enumerable, as in the real one. */
class MemoryStorage {
  #isFull = false;

  fill(isFull = true) {
    this.#isFull = isFull;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (this.#isFull && text.length > (this[key]?.length ?? -1)) throw new Error('Storage is full');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Node has no FileReader. Other encodings are tested in the browser. */
class Utf8Reader {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onload();
  }
}

/** Entries with each daily result under its own day, as the first formats have them. */
export const byDay = (entries) =>
  Object.fromEntries(
    Object.entries(entries).flatMap(([key, data]) =>
      key.startsWith('days/')
        ? Object.entries(data).map(([date, [best, onTheDay]]) => [
            `${key.replace('days', 'daily')}-${date}`,
            { best, onTheDay },
          ])
        : [[key, data]],
    ),
  );

/** The app fetches these when it needs them, by when another tab may have loaded its own. */
const FETCHED_LATER = ['data/tallies', 'play/daily-mode', 'play/puzzle-mode'].map(
  (path) => `../../src/${path}`,
);

export function newDevice(texts = {}) {
  const storage = Object.assign(new MemoryStorage(), texts);
  /** Makes this the device that the app's modules see. */
  const use = () => vi.stubGlobal('localStorage', storage);
  return {
    storage,
    use,
    /** The app's modules, freshly loaded. */
    async openTab() {
      use();
      vi.stubGlobal('FileReader', Utf8Reader);
      vi.stubGlobal('navigator', { userAgent: '' });
      vi.stubGlobal('cancelAnimationFrame', () => {});
      for (const path of FETCHED_LATER) vi.doUnmock(path);
      vi.resetModules();
      const app = {
        ...(await import('../../src/data/backup/export')),
        ...(await import('../../src/data/backup/import')),
        ...(await import('../../src/data/courses')),
        ...(await import('../../src/data/dailies')),
        ...(await import('../../src/data/day-bests')),
        ...(await import('../../src/data/history')),
        ...(await import('../../src/data/medals')),
        ...(await import('../../src/data/records')),
        ...(await import('../../src/data/streak')),
        ...(await import('../../src/data/settings')),
        ...(await import('../../src/data/store')),
        ...(await import('../../src/data/tallies')),
        ...(await import('../../src/games/list')),
        ...(await import('../../src/platform/notices')),
        ...(await import('../../src/play/address')),
        ...(await import('../../src/play/modes')),
        ...(await import('../../src/play/practice-mode')),
        ...(await import('../../src/play/race-mode')),
        ...(await import('../../src/play/run-links')),
        ...(await import('../../src/play/visit')),
      };
      const own = [];
      for (const path of FETCHED_LATER) own.push(await import(path));
      return {
        ...app,
        /** All that an export would hold, with each tally as the three counts that the player sees. */
        entries: () =>
          byDay(
            JSON.parse(app.exportAll().text, (key, data) =>
              key.startsWith('tally/') ? app.totalOf(data) : data,
            ).entries,
          ),
        load: (text) => app.importFile(new Blob([text])),
        async visit(address, arrival?) {
          FETCHED_LATER.forEach((path, at) => vi.doMock(path, () => own[at]));
          if (app.runPageOf(address) === 'practice')
            return app.Visit.open(await app.practiceMode(address));
          if (app.runPageOf(address) === 'race')
            return app.Visit.open((await app.raceAt(address)).mode, arrival);
          const { page, query } = app.readAddress(address);
          const game = (await app.listingOf(page).rules()).at(-1);
          return app.Visit.open(
            await app.modeFor(game, app.readGameQuery(game.options, query)),
            arrival,
          );
        },
      };
    },
  };
}
