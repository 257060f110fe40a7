// A link to a run on a day's puzzle, with its sender and their results of that week.
// 4-game-date, then pairs of name-value as in format 2, then Z. Once released, a format is frozen.
import { BadInput, NeedsUpdate } from '../core/bad-input';
import { DAMAGED } from '../core/links/format';
import { readPairs, writePairs } from '../core/links/format-2';
import { bodyOf, codeWith } from '../core/links/links';
import { packed, unpacked } from '../core/links/packing';
import { knowsOptions } from '../core/options';
import { HELP, record, type Run, runOn, stepsOf } from '../core/run';
import { FIRST_WEEK, weekdayOf } from '../core/week';
import { dailySetups, isSameCourse } from '../data/courses';
import { type Day, dayOf, daysOfWeek, isDay, mondayOf, seedOf } from '../data/day';
import { puzzleAt, runOfToken } from '../data/earlier/tokens';
import { cleanName } from '../data/friends/names';
import { ID_LENGTH, type Person } from '../data/friends/person';
import { resultIn, type Week } from '../data/friends/weeks';
import { runOfText } from '../data/kept-runs';
import { DAILY_PUZZLES, infoOf } from '../games/catalog';

/** The run that gave a day's result. A link holds no score: that comes from playing the moves. */
interface DayRun {
  readonly day: Day;
  readonly run: Run;
  readonly seconds?: number;
}

export interface WeekLink {
  readonly sender: Person;
  readonly day: Day;
  /** The run that is shared. It need not be among the results. */
  readonly run: Run;
  readonly results: readonly DayRun[];
}

const BYTE = 256;
const MAX_IDS = 8;
const WEEKDAY_LETTERS = 'ABCDEFG';

/** A name in letters and digits alone, which no chat app changes or takes for the link's end. */
const packedName = (name: string): string => packed([...new TextEncoder().encode(name)], BYTE);

export const unpackedName = (text: string): string =>
  cleanName(new TextDecoder().decode(Uint8Array.from(unpacked(text, BYTE))));

/** Friends know the first id from every earlier link, and the latest are those that they may not have joined to it. */
const idsToSend = ({ ids }: Person): string[] => [
  ...ids.slice(0, 1),
  ...ids.slice(1).slice(1 - MAX_IDS),
];

const idsIn = (text: string): string[] => text.match(new RegExp(`.{${ID_LENGTH}}`, 'g'))!;

/**
 * Its weekday's letter, a digit for which of the day's courses it is, and its steps, where 0 is no move.
 * Then come any of `P` and another pace, `H` and its help, and `T` and its seconds.
 */
const DAY_RUN = /([A-G])(\d)([0-9a-zY]*)(?:P([a-z]+))?(?:H([a-z]+))?(?:T([0-9a-z]{1,6}))?/gy;

/** A run on a course that is no longer that day's cannot be written. */
function writeDayRun({ day, run, seconds }: DayRun): string {
  const game = infoOf(run);
  const setups = dailySetups(run.game, day).reverse();
  const course = setups.findIndex((setup) => isSameCourse(setup, run));
  if (course < 0) return '';
  const steps = [...stepsOf(game, run)].map(([move]) => (move ?? -1) + 1);
  const { pace } = run.options;
  return [
    WEEKDAY_LETTERS[weekdayOf(day)]! + course + packed(steps, game.moveCount + 1),
    pace === setups[course]!.options.pace ? '' : `P${pace}`,
    run.help ? `H${run.help}` : '',
    seconds === undefined ? '' : `T${seconds.toString(36)}`,
  ].join('');
}

function readDayRuns(text: string, game: string, monday: Day): DayRun[] {
  const found = [...text.matchAll(DAY_RUN)];
  if (found.length > 7 || found.map(([all]) => all).join('') !== text) throw new BadInput(DAMAGED);
  return found.map(([, letter = '', course, steps = '', pace, helpName, time]) => {
    const day = daysOfWeek(monday)[WEEKDAY_LETTERS.indexOf(letter)]!;
    const setup = dailySetups(game, day).reverse()[Number(course)];
    const options = { ...setup?.options, ...(pace && { pace }) };
    const help = HELP.find((known) => known === helpName);
    if (!setup || help !== helpName || !knowsOptions(infoOf(setup).options, options))
      throw new NeedsUpdate();
    const run = unpacked(steps, infoOf(setup).moveCount + 1).reduce(
      (before, step) => record(infoOf(setup), before, [step === 0 ? null : step - 1]),
      { ...runOn({ ...setup, options }), ...(help && { help }) },
    );
    return { day, run, seconds: time ? parseInt(time, 36) : undefined };
  });
}

/** The results of a week that gave points, and whose runs are kept. */
export const dayRunsOf = (week: Week, monday: Day): DayRun[] =>
  DAILY_PUZZLES.flatMap((game) =>
    daysOfWeek(monday).flatMap((day) => {
      const { points, run, seconds } = resultIn(week, game, day) ?? {};
      return points && run
        ? { day, run: runOfText(run, { game, seed: seedOf(day) }), seconds }
        : [];
    }),
  );

/** The result of the link's own day and puzzle, if the link holds one. */
const resultOfTheDay = (
  { day, results }: Omit<WeekLink, 'run'>,
  game: string,
): DayRun | undefined => results.find((one) => one.day === day && one.run.game === game);

export function weekCodeOf(link: WeekLink): string {
  const { sender, day, run, results } = link;
  const byGame = DAILY_PUZZLES.map((game) => {
    const runs = results.filter((one) => one.run.game === game);
    return [game, runs.map(writeDayRun).join('')] as const;
  });
  const shared = writeDayRun({ day, run });
  const counted = resultOfTheDay(link, run.game);
  const pairs = writePairs({
    I: idsToSend(sender).join(''),
    N: packedName(sender.name),
    S: sender.nameStamp.toString(36),
    R: counted && writeDayRun({ day, run: counted.run }) === shared ? '' : shared,
    ...Object.fromEntries(byGame),
  });
  return codeWith([4, run.game, seedOf(day).toString(36), ...pairs, 'Z'].join('-'));
}

const FORMAT_4 = /^4-([a-z]+)-([0-9a-z]+)((?:-[0-9a-zA-Z]+-[0-9a-zA-Z]+)+)-Z$/;
const IDS = /^(?:[0-9a-z]{8}){1,8}$/;

type Contents = Omit<WeekLink, 'run'> & { readonly game: string; readonly other?: Run };

function readFormat4(body: string): Contents {
  const [, game = '', date = '', pairs = ''] = FORMAT_4.exec(body) ?? [];
  const day = dayOf(parseInt(date, 36));
  const { I = '', N = '', S = '0', R = '', ...byGame } = readPairs(pairs);
  if (!isDay(day) || !IDS.test(I) || !/^[0-9a-z]{1,8}$/.test(S)) throw new BadInput(DAMAGED);
  if ([game, ...Object.keys(byGame)].some((id) => !DAILY_PUZZLES.includes(id)))
    throw new NeedsUpdate();
  const [other] = readDayRuns(R, game, mondayOf(day));
  if (other && other.day !== day) throw new BadInput(DAMAGED);
  return {
    game,
    day,
    sender: { ids: idsIn(I), name: unpackedName(N), nameStamp: parseInt(S, 36) },
    results: Object.entries(byGame).flatMap(([id, runs]) => readDayRuns(runs, id, mondayOf(day))),
    other: other?.run,
  };
}

const FORMAT_3 =
  /^3-(feathers|maze)-([0-9a-z]+)-((?:[0-9a-z]{8}){1,8})-([0-9a-z]{1,6})N([0-9a-z]*)-([A-NR][0-9a-zA-NRY-]*)-Z$/;

/** It has first tries under the letters `A` to `N`, and under `R` a shared run that is none of them. */
function readFormat3(body: string): Contents {
  const [, game = '', date = '', ids = '', nameCount = '', name = '', runs = ''] =
    FORMAT_3.exec(body) ?? [];
  const day = dayOf(parseInt(date, 36));
  if (!isDay(day) || day < FIRST_WEEK) throw new BadInput(DAMAGED);
  const tokens = new Map(
    [...runs.replaceAll('-', '').matchAll(/([A-R])([0-9a-zY]*)/g)].map(([, letter, token]) => [
      letter!,
      token!,
    ]),
  );
  const results = [...'ABCDEFGHIJKLMN'].flatMap((letter, place) => {
    const puzzle = puzzleAt(mondayOf(day), place);
    const token = tokens.get(letter);
    return token === undefined
      ? []
      : { day: puzzle.day, run: runOfToken(token, puzzle.game, puzzle.day) };
  });
  return {
    game,
    day,
    sender: { ids: idsIn(ids), name: unpackedName(name), nameStamp: parseInt(nameCount, 36) },
    results,
    other: tokens.has('R') ? runOfToken(tokens.get('R')!, game, day) : undefined,
  };
}

export const isWeekCode = (code: string): boolean => /^[34]-/.test(code);

/** The day of a week's link, as a number that is higher for a later one. It is 0 for any other link. */
export const dateInCode = (code: string): number =>
  isWeekCode(code) ? parseInt(code.split('-', 3)[2]!, 36) || 0 : 0;

export function readWeekCode(code: string): WeekLink {
  const read = code.startsWith('3') ? readFormat3 : readFormat4;
  const { game, other, ...link } = read(bodyOf(code));
  const run = other ?? resultOfTheDay(link, game)?.run;
  if (!run) throw new BadInput(DAMAGED);
  return { ...link, run };
}
