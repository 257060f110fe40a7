// Stand-ins for a browser's storage, so that the app's own modules can run as tabs and devices.
import { vi } from 'vitest';
import { atOnce } from '../../src/core/at-once';
import { mondayOf } from '../../src/data/day';

/** Only entries are enumerable, as in the real one. */
class MemoryStorage {
  #isFull = false;
  #quota = Infinity;

  fill(isFull = true) {
    this.#isFull = isFull;
  }
  /** Sets a quota of so many characters beyond those in use, which a removal makes free again. */
  leaveRoom(room) {
    this.#quota = Object.entries(this).flat().join('').length + room;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (this.#isFull && text.length > (this[key]?.length ?? -1)) throw new Error('Storage is full');
    const isOverQuota = () =>
      Object.entries({ ...this, [key]: text })
        .flat()
        .join('').length > this.#quota;
    if (this.#quota < Infinity && isOverQuota()) throw new Error('Storage is full');
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Stands in for the journal in IndexedDB, which takes no writes until a page has read it. */
function journalIn(writes) {
  let isOpen = false;
  return {
    async readJournal() {
      isOpen = true;
      return [...writes.values()];
    },
    addToJournal(added, { afresh = false } = {}) {
      if (!isOpen || added.length === 0) return;
      if (afresh) writes.clear();
      for (const write of added) writes.set(write.key, write);
    },
    dropFromJournal: (keys) => keys.forEach((key) => writes.delete(key)),
  };
}

/** Node has no FileReader. Other encodings are tested in the browser. */
class Utf8Reader {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onload();
  }
}

const GAME_IDS = ['snake', 'maze', 'feast', 'flappy', 'duel', 'bird', 'feathers'];

const MODULES = Object.entries({
  data: `backup/export backup/file backup/import bests choices course-records courses dailies history kept-runs
    medals earlier/detection earlier/migration records saves settings start-up store streak tallies
    friends/friends friends/me friends/own-results friends/table friends/weeks`,
  play: `address engine ghost guide judge pasted pasted-chat results review run-links saved-runs senders session
    targets visit week-links`,
  games: `catalog feathers/learning feathers/sketches maze/drafts maze/drawn-par
    maze/stored/levels maze/stored/deletions maze/way-back`,
  platform: 'notices',
}).flatMap(([folder, names]) => names.split(/\s+/).map((name) => `${folder}/${name}`));

const load = (path) => import(`${import.meta.dirname}/../../src/${path}.ts`);

export function newDevice(texts = {}) {
  const storage = Object.assign(new MemoryStorage(), texts);
  /** Makes this the device that the app's modules see. */
  const use = () => vi.stubGlobal('localStorage', storage);
  const journal = new Map();
  let flushed = { ...storage };
  return {
    storage,
    use,
    /** The browser writes out the localStorage that it has held in memory. */
    flush() {
      flushed = { ...storage };
    },
    /** The browser is killed: localStorage is as it was last flushed, while the journal has it all. */
    kill() {
      for (const key of Object.keys(storage)) storage.removeItem(key);
      Object.assign(storage, flushed);
    },
    /** A tab that has gone through all of the app's start-up, with a journal. */
    async startUp() {
      vi.doMock('../../src/data/journal', () => journalIn(journal));
      const app = await this.openTab({ migrates: false });
      vi.doUnmock('../../src/data/journal');
      await app.openStorage(app.collections);
      await app.checkStorage(app.collections);
      return app;
    },
    /** The app's modules, freshly loaded. As in the app, storage is migrated before it is read. */
    async openTab({ migrates = true } = {}) {
      use();
      vi.stubGlobal('FileReader', Utf8Reader);
      vi.stubGlobal('navigator', { userAgent: '' });
      vi.stubGlobal('cancelAnimationFrame', () => {});
      vi.resetModules();
      const [app, engines] = [{}, {}];
      for (const path of MODULES) Object.assign(app, await load(path));
      for (const id of GAME_IDS) engines[id] = (await load(`games/${id}/engine`)).engine;
      if (migrates) app.migrate();

      const collections = [...app.COMMON_COLLECTIONS, app.levels];
      const rules = Object.values(engines).flatMap((engine) => engine.rules);
      const exportAll = () => app.exportAll(collections);
      const engineAt = (address) =>
        engines[app.runPageOf(address) ? app.runIn(address).game : app.readAddress(address).page];

      const maze = await load('games/maze/sessions');
      const solvers = {
        maze: (await load('games/maze/solver/solver')).mazeSolver,
        feathers: (await load('games/feathers/review/solver')).feathersSolver,
      };

      /** The session that the game's screens would open at an address, and its engine. */
      async function sessionAt(address, { snapshot }: { snapshot? } = {}) {
        const engine = engineAt(address);
        if (engine === engines.maze) return maze.sessionAt(address);
        if (engine === engines.feathers) app.flySketches();
        const options = snapshot?.ending?.run.options;
        return { engine, session: app.openSession(address, { options }) };
      }

      /** A visit whose board is on screen, and in a puzzle its guide. */
      async function open(address, arrival?) {
        const { engine, session: asked } = await sessionAt(address, arrival);
        const solver = solvers[asked.start.game];
        const isReview = asked.purpose === 'review' && asked.course.isPuzzle;
        const { session, review } = isReview
          ? await app.openReview(engine, solver, asked)
          : { session: asked, review: undefined };
        const visit = await app.Visit.open(engine, session, arrival);
        if (review && visit.run.moves === session.start.moves) visit.restart();
        visit.setOnScreen(true);
        return { visit, guide: solver && new app.Guide(visit, solver, review) };
      }

      return {
        ...app,
        ...{ engines, rules, collections, exportAll, sessionAt, open },
        /** All that an export would hold, with each tally as the three counts that the player sees. */
        entries: () =>
          JSON.parse(exportAll().text, (key, data) =>
            key.startsWith('tally/') ? app.totalOf(data) : data,
          ).entries,
        load: (text) => app.importFile(new Blob([text]), collections, rules),
        /** Whoever sent the link of a week, with the results that it gives. */
        senderOf: (code) => atOnce(app.senderByPlaying(rules, app.readWeekCode(code))),
        storeWholeChat: (chat) => atOnce(app.storeChat(rules, atOnce(app.linksIn(chat)))),
        /** The code that Share gives for the player's own run on a day's puzzle. */
        weekCodeFor(run) {
          app.ensureOwnId();
          const { day } = app.courseOf(run);
          const results = app.dayRunsOf(app.ownWeek(mondayOf(day)), mondayOf(day));
          return app.weekCodeOf({ sender: app.me(), day, run, results });
        },
        visit: async (address, arrival?) => (await open(address, arrival)).visit,
      };
    },
  };
}
