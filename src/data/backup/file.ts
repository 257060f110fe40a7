// What an exported file holds for every game. A game may add collections of its own.
import { leadsTo } from '../../core/run';
import { titleOf } from '../../games/catalog';
import { choices } from '../choices';
import { dailyCourses, otherCourses } from '../courses';
import { dayBests } from '../day-bests';
import { endings } from '../ended';
import { friendEntries } from '../friends/friends';
import { ownEntry } from '../friends/me';
import { countTries } from '../friends/person';
import { gamesIn, histories } from '../history';
import { seedsTried, singleDays, upgradeSave } from '../migrations';
import { beatenRecords, records } from '../records';
import { isFinished, kindOfSlot, saves } from '../saves';
import { preferences } from '../settings';
import { tallies, totalOf } from '../tallies';
import { type Portable, portable } from './portable';

export const APP = 'ascii-arcade';
export const FORMAT = 3;

/** The steps of all runs in a file. So many can be checked in under a minute. */
export const MAX_TOTAL_STEPS = 20_000_000;

/** They are merged in this order, since a save depends on what has ended. */
export const COMMON_COLLECTIONS: readonly Portable[] = [
  portable(endings),
  portable(records, {
    noun: () => 'best run',
    claims: (record) => [{ ...record, isOver: true }],
  }),
  portable(beatenRecords),
  portable(histories, {
    noun: () => 'finished game',
    gained: (now, before) => gamesIn(now) - gamesIn(before),
  }),
  portable(dailyCourses, {
    noun: () => 'daily result',
    gained: (now, before = {}) =>
      Object.keys(now).filter((name) => String(now[name]) !== String(before[name])).length,
  }),
  portable(otherCourses),
  portable(singleDays),
  portable(seedsTried),
  portable(dayBests, { claims: (best) => [{ ...best, isOver: true }] }),
  portable(ownEntry),
  portable(friendEntries, {
    noun: () => 'shared result',
    gained: (now, before) => countTries(now) - countTries(before),
  }),
  portable(choices, { noun: () => 'option set' }),
  portable(saves, {
    noun: () => 'saved run',
    // A match that waits between two rounds has no steps, and so no score to check.
    claims: (save) => (save.run.steps > 0 ? [{ ...save, isOver: false }] : []),
    place(data, [game = '', oldSlot = '']) {
      const { save, slot } = upgradeSave(data, oldSlot);
      return { data: save, path: [game, slot] };
    },
    conflict(ours, theirs, [game = '', slot = '']) {
      if (leadsTo(theirs.run, ours.run) || isFinished(theirs)) return undefined;
      const what = slot === 'own' ? 'run' : kindOfSlot(slot);
      return `Kept this device's ${titleOf(game)} ${what} (score ${ours.score}), and left the file's (score ${theirs.score}).`;
    },
  }),
  portable(preferences, {
    noun: () => 'settings change',
    conflict: (ours, theirs) =>
      Object.keys(theirs).some((name) => name in ours && ours[name] !== theirs[name])
        ? "Kept the settings chosen here, and left the file's."
        : undefined,
  }),
  portable(tallies, {
    noun: ([game = '']) => `${titleOf(game)} score`,
    gained: (now, before) => Number(!before || String(totalOf(now)) !== String(totalOf(before))),
    // A file of format 1 has bare counts, which may be the same games as this device's.
    fromFile: (raw) => (Array.isArray(raw) ? { games: {}, earlier: [], floor: raw } : raw),
  }),
];
