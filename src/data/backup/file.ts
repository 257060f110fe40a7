// What an exported file holds, and what an import has to know of each kind beyond its merge.
import type { Result } from '../../core/game';
import { leadsTo, MAX_LEVEL_TEXT, type Run } from '../../core/run';
import { GAMES, titleOf } from '../../games/list';
import { latestInfo } from '../../games/listing';
import { choices } from '../choices';
import { type Collection, entries, entry, type Path } from '../collection';
import { gatherSingleDays, months, singleDays } from '../dailies';
import { courses } from '../courses';
import { dayBests } from '../day-bests';
import { endings } from '../ended';
import { gamesIn, histories } from '../history';
import { freePath, levels } from '../levels';
import { records, removeBeaten } from '../records';
import { isOutdated, saves } from '../saves';
import { setbacks } from '../setbacks';
import { preferences } from '../settings';
import { tallies } from '../tallies';

export const APP = 'ascii-arcade';
export const FORMAT = 2;

interface Importing<T> {
  /** What the player calls an entry, if the report of an import is to count it. */
  noun?(path: Path): string;
  /** How many of those an entry has gained, if it holds several. */
  count?(data: T, before?: T): number;
  /** Brings an entry of an earlier file format up to date, where that differs from stored data. */
  fromFile?(raw: unknown): unknown;
  /** A score that an import has to check by playing its run. */
  claim?(data: T): (Result & { run: Run; isOver: boolean }) | undefined;
  /** The limit that a valid entry is past, in words, if it is. */
  excess?(data: T): string | false;
  /** Where an entry goes, if its own path holds something else that has to stay. */
  pathFor?(data: T, path: Path): Path;
  /** What to tell the player if the merge leaves something of theirs behind. */
  conflict?(ours: T, theirs: T, path: Path): string | undefined;
  /** Removes the entries that others have made needless. */
  tidy?(): void;
}

export type Portable<T = unknown> = Collection<T> & Importing<T>;

const portable = <T>(collection: Collection<T>, importing: Importing<T> = {}): Portable<T> => ({
  ...collection,
  ...importing,
});

/** In the order of merging: a save depends on what has ended. */
export const PORTABLE: readonly Portable[] = [
  portable(endings),
  portable(records, {
    noun: () => 'best run',
    claim: (record) => ({ ...record, isOver: true }),
    tidy: () => GAMES.map(latestInfo).forEach(removeBeaten),
  }),
  portable(histories, {
    noun: () => 'finished game',
    count: (now, before) => gamesIn(now) - gamesIn(before),
  }),
  portable(months, {
    noun: () => 'daily result',
    count: (month, before = {}) =>
      Object.keys(month).filter((date) => String(month[date]) !== String(before[date])).length,
  }),
  portable(singleDays, { tidy: gatherSingleDays }),
  portable(dayBests, { claim: (best) => ({ ...best, isOver: true }) }),
  portable(courses),
  portable(setbacks),
  portable(levels, {
    noun: () => 'level',
    claim: ({ best }) => best && { ...best, isOver: true },
    excess: ({ text }) =>
      text.length > MAX_LEVEL_TEXT &&
      'A level in this file is too long: the limit is 20,000 characters.',
    pathFor: freePath,
  }),
  portable(choices, { noun: () => 'option set' }),
  portable(saves, {
    noun: () => 'saved run',
    claim: (save) => ({ ...save, isOver: false }),
    conflict(ours, theirs, [game = '', slot]) {
      if (leadsTo(theirs.run, ours.run) || isOutdated(theirs)) return undefined;
      return `Kept this device's ${titleOf(game)} ${slot === 'own' ? 'run' : slot} (score ${ours.score}), and left the file's (score ${theirs.score}).`;
    },
    tidy() {
      for (const { path, data } of entries(saves))
        if (isOutdated(data)) entry(saves, ...path).remove();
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
    fromFile: (raw) => (Array.isArray(raw) ? { games: {}, earlier: [], floor: raw } : raw),
  }),
];
