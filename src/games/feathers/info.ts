import type { Result, GameInfo } from '../../core/game';
import { NONE, type Options } from '../../core/options';
import { counted } from '../../core/plural';
import { FIRST_WEEK, weekdayOf } from '../../core/week';

/** The kinds of course, from Monday's to Sunday's. */
export const WEEK = ['hop', 'hand', 'wind', 'refill', 'sweep', 'classic', 'storm'] as const;
export type KindName = (typeof WEEK)[number];

export const KIND_NAMES: Readonly<Record<KindName, string>> = {
  hop: 'Short hop',
  hand: 'Odd hand',
  wind: 'Updraughts',
  refill: 'Spare feathers',
  sweep: 'Clean sweep',
  classic: 'Classic',
  storm: 'Storm',
};

/** Until this day the latest release gave a classic course on every day, so that is a daily as well. */
const LAST_DAY_WITH_TWO = '2027-01-01';

export const SHORT_COURSE_COUNT = 24;
const LEVELS = Array.from({ length: SHORT_COURSE_COUNT }, (_, at) => String(at + 1));

/** The share of par that Bronze to Platinum ask of a finished run, in percent. */
const MEDALS = [0, 70, 85, 100];

/** It compares runs on different courses too, and puts a crash below them all. */
const shareOfPar = ({ score, par }: Result): number => (par ? score / par : -1);

export const starsOfPar = ({ score, par }: Result): string => `${score} of ${par} stars`;

export const info: GameInfo = {
  id: 'feathers',
  title: 'Feathers',
  measure: 'stars',
  version: 1,
  options: {
    course: { values: WEEK, default: 'classic' },
    // A short course takes the place of the course that the seed would draw.
    level: { values: [NONE, ...LEVELS], default: NONE },
  },
  moveCount: 5,
  levelsForMedal: 12,
  dailyPuzzle: {
    kindName: ({ course }) => KIND_NAMES[course as KindName],
    resultWords: (result) =>
      result.par ? starsOfPar(result) : `a crash with ${counted(result.score, 'star', 'stars')}`,
    briefFinishWords: starsOfPar,
  },
  dailyOptions(day): Options[] {
    const course = day < FIRST_WEEK ? 'classic' : WEEK[weekdayOf(day)]!;
    if (course === 'classic') return [{}];
    return day <= LAST_DAY_WITH_TWO ? [{ course }, {}] : [{ course }];
  },
  // The kind of course is chosen in the list, so the game's screen has no options.
  courseFacts: ({ level }) => ({ isPuzzle: true, usesSeed: !level, choices: {} }),
  seats: () => 1,
  medals: (_, par) => (par ? MEDALS.map((percent) => Math.ceil((par * percent) / 100)) : []),
  rank: (a, b) => shareOfPar(b) - shareOfPar(a) || b.score - a.score,
};

export const versions = [info];
