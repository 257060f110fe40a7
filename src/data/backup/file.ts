// What an exported file holds for every game. A game may add collections of its own.
import { titleOf } from '../../games/catalog';
import { choices } from '../choices';
import { courseRecords, isMonth } from '../course-records';
import { claimsOfSave } from '../earlier/kind';
import { endings } from '../ended';
import { type Friend, friendEntries } from '../friends/friends';
import { ownEntry } from '../friends/me';
import { isolated } from '../friends/names';
import { resultsIn } from '../friends/weeks';
import { histories } from '../history';
import { records } from '../records';
import { saves } from '../saves';
import { preferences } from '../settings';
import { tallies, totalOf } from '../tallies';
import { type Portable, portable } from './portable';

export const APP = 'ascii-arcade';

/** The steps of all runs in a file. So many can be checked in under a minute. */
export const MAX_TOTAL_STEPS = 20_000_000;

const textsOf = (friend: Friend | undefined): string[] =>
  Object.entries(friend?.weeks ?? {}).flatMap(([monday, week]) =>
    resultsIn(week).map((result) => monday + JSON.stringify(result)),
  );

export const COMMON_COLLECTIONS: readonly Portable[] = [
  portable(endings),
  portable(records, {
    noun: () => ['best run', 'best runs'],
    claims: (record) => [{ ...record, isOver: true }],
  }),
  portable(histories, {
    noun: () => ['finished game', 'finished games'],
    gained: (now, before) => now.played - (before?.played ?? 0),
  }),
  portable(courseRecords, {
    noun: ([, shelf = '']) =>
      isMonth(shelf) ? ['daily result', 'daily results'] : ['other result', 'other results'],
    gained: (now, before = {}) =>
      Object.keys(now).filter((key) => String(now[key]) !== String(before[key])).length,
  }),
  portable(ownEntry, {
    remark(before, _, { name }) {
      if (name === (before?.name ?? '')) return undefined;
      return name ? `Your name is now ${isolated(name)}.` : 'You now have no name.';
    },
  }),
  portable(friendEntries, {
    noun: () => ['shared result', 'shared results'],
    gained(now, before) {
      const known = new Set(textsOf(before));
      return textsOf(now).filter((text) => !known.has(text)).length;
    },
  }),
  portable(choices, { noun: () => ['option set', 'option sets'] }),
  portable(saves, {
    noun: () => ['saved run', 'saved runs'],
    claims: claimsOfSave,
  }),
  portable(preferences, {
    noun: () => ['settings change', 'settings changes'],
    remark: (_, theirs, now) =>
      Object.keys(theirs).some((name) => now[name] !== theirs[name])
        ? "Kept the settings chosen here, and left the file's."
        : undefined,
  }),
  portable(tallies, {
    noun: ([game = '']) => [`${titleOf(game)} score`, `${titleOf(game)} scores`],
    gained: (now, before) => Number(!before || String(totalOf(now)) !== String(totalOf(before))),
    // A file of format 1 has bare counts, which may be the same games as this device's.
    fromFile: (raw) => (Array.isArray(raw) ? { games: {}, earlier: [], floor: raw } : raw),
  }),
];
