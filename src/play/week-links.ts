// Link format 3: a run on a day's puzzle, with its sender and their first tries of that week.
// 3-game-date-ids-name-tries-Z. Once released it is frozen.
import { BadInput } from '../core/bad-input';
import { DAMAGED, NEWER } from '../core/links/format';
import { bodyOf, codeWith } from '../core/links/links';
import type { Run } from '../core/run';
import { FIRST_WEEK } from '../core/week';
import { type Day, dayOf, isDay, mondayOf, seedOf, today } from '../data/day';
import { ID_LENGTH, type Person, indexInWeek, puzzleAt } from '../data/friends/person';
import { runOfToken, tokenOf } from '../data/friends/tokens';
import { DAILY_PUZZLES } from '../games/catalog';
import { packedName, unpackedName } from './sender';

const BODY =
  /^3-([a-z]+)-([0-9a-z]+)-((?:[0-9a-z]{8}){1,8})-([0-9a-z]{1,6})N([0-9a-z]*)-([0-9a-zA-Y-]+)-Z$/;
/** A letter for each puzzle of the week. */
const PUZZLE_LETTERS = 'ABCDEFGHIJKLMN';
/** Stands before the run that is shared, if that is not a first try. */
const OTHER_RUN = 'R';
const TRY = /([A-X])([0-9a-zY]*)/g;
/** Short enough for any chat app. */
const PIECES = /.{1,240}/g;
const MAX_IDS = 8;

export interface WeekLink {
  /** The sender, with no weeks: results come only from playing the runs. */
  readonly sender: Person;
  readonly day: Day;
  readonly run: Run;
  readonly isFirstTry: boolean;
  /** The first tries, by their places in the week. */
  readonly tries: ReadonlyMap<number, Run>;
}

export const isWeekCode = (code: string): boolean => code.startsWith('3-');

export function weekCodeOf({ ids, name, nameCount, weeks }: Person, run: Run, day: Day): string {
  const monday = mondayOf(day);
  const tries = (weeks[monday] ?? []).flatMap((entry, index) =>
    Array.isArray(entry) && puzzleAt(monday, index).day <= today()
      ? PUZZLE_LETTERS[index] + entry[3]
      : [],
  );
  const token = tokenOf(run, day);
  const isAmongThem = tries.includes(PUZZLE_LETTERS[indexInWeek(run.game, day)] + token);
  const runs = [...tries, ...(isAmongThem ? [] : [OTHER_RUN + token])].join('');
  const sender = [ids.slice(0, MAX_IDS).join(''), `${nameCount.toString(36)}N${packedName(name)}`];
  return codeWith(
    [3, run.game, seedOf(day).toString(36), ...sender, ...runs.match(PIECES)!, 'Z'].join('-'),
  );
}

export function readWeekCode(code: string): WeekLink {
  const [, game = '', date = '', ids = '', nameCount = '', name = '', runs = ''] =
    BODY.exec(bodyOf(code)) ?? [];
  const day = dayOf(parseInt(date, 36));
  if (!isDay(day) || day < FIRST_WEEK || !/^[A-X]/.test(runs)) throw new BadInput(DAMAGED);
  if (!DAILY_PUZZLES.includes(game)) throw new BadInput(NEWER);

  const tries = new Map<number, Run>();
  let other: Run | undefined;
  for (const [, letter = '', token = ''] of runs.replaceAll('-', '').matchAll(TRY)) {
    const index = PUZZLE_LETTERS.indexOf(letter);
    if (letter === OTHER_RUN) other = runOfToken(token, game, day);
    else if (index < 0) throw new BadInput(NEWER);
    else {
      const puzzle = puzzleAt(mondayOf(day), index);
      tries.set(index, runOfToken(token, puzzle.game, puzzle.day));
    }
  }
  const run = other ?? tries.get(indexInWeek(game, day));
  if (!run) throw new BadInput(DAMAGED);
  const sender = {
    ids: ids.match(new RegExp(`.{${ID_LENGTH}}`, 'g'))!.sort(),
    name: unpackedName(name),
    nameCount: parseInt(nameCount, 36),
    weeks: {},
  };
  return { sender, day, run, isFirstTry: !other, tries };
}
