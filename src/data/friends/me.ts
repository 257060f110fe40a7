// The player as their friends know them: a name, random ids, and the first tries that links carry.
import * as v from 'valibot';
import type { Result } from '../../core/game';
import { pointsFor } from '../../core/points';
import type { Run } from '../../core/run';
import { FIRST_WEEK } from '../../core/week';
import { infoOf } from '../../games/catalog';
import { type Collection, entry } from '../collection';
import { courseRecord } from '../courses';
import { dayOfSetup } from '../daily-setups';
import { mondayOf } from '../day';
import { cleanName } from './names';
import {
  ID_LENGTH,
  mergePeople,
  NOBODY,
  type Person,
  PERSON_FIELDS,
  indexInWeek,
  PUZZLES_PER_WEEK,
  type Try,
} from './person';
import { tokenOf } from './tokens';

export const ownEntry: Collection<Person> = {
  prefix: 'me',
  schema: (path) => (path.length === 0 ? v.object(PERSON_FIELDS) : undefined),
  merge: mergePeople,
};

const stored = entry(ownEntry);

export const me = (): Person => stored.read() ?? NOBODY;

/** Skipping the question counts as choosing no name. */
export const hasBeenAskedName = (): boolean => me().nameCount > 0;

export function setOwnName(text: string): void {
  const name = cleanName(text);
  const before = me();
  if (name !== before.name || !hasBeenAskedName())
    stored.write({ ...before, name, nameCount: before.nameCount + 1 });
}

/** The player gets an id only as a link or a file first leaves the device. */
export function ensureOwnId(): void {
  if (me().ids.length > 0) return;
  const digits = [...crypto.getRandomValues(new Uint32Array(2))].map((number) =>
    number
      .toString(36)
      .padStart(ID_LENGTH / 2, '0')
      .slice(-ID_LENGTH / 2),
  );
  stored.write({ ...me(), ids: [digits.join('')] });
}

/** Keeps a daily that has ended, if it is the first try at one of the day's puzzles, on its own date. */
export function noteOwnTry(run: Run, id: string, result: Result): void {
  const game = infoOf(run);
  const day = dayOfSetup(run);
  const record = courseRecord(run);
  if (!game.dailyPuzzle || !day || day < FIRST_WEEK || !record?.onTheDay || record.firstId !== id)
    return;
  const own: Try = [
    pointsFor(game, run, result),
    result.score,
    result.par ?? null,
    tokenOf(run, day),
    id,
  ];
  const week = Array<Try | null>(PUZZLES_PER_WEEK).fill(null).with(indexInWeek(run.game, day), own);
  stored.merge({ ...NOBODY, weeks: { [mondayOf(day)]: week } });
}
