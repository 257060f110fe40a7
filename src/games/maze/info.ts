import { DIRECTIONS } from '../../core/direction';
import type { CourseFacts, GameInfo, Result } from '../../core/game';
import type { Options } from '../../core/options';
import { FIRST_WEEK, weekdayOf } from '../../core/week';
import { SIZE_AND_PACE } from '../snakes/rules/options';
import { hasGoal } from '../snakes/rules/glyphs';
import { boardTextOf } from './rules/text';

/** The kinds of level that are made from a seed, from Monday's to Sunday's. Each is a value of `level`. */
export const WEEK = ['order', 'gaps', 'arrows', 'portals', 'gate', 'tangle', 'plates'] as const;
export type KindName = (typeof WEEK)[number];

export const KIND_NAMES: Readonly<Record<KindName, string>> = {
  order: 'Meal order',
  gaps: 'Round the edge',
  arrows: 'One way',
  portals: 'Portals',
  gate: 'The gate',
  tangle: 'Tangle',
  plates: 'Two plates',
};

export const kindOf = ({ level }: Options): KindName | undefined =>
  WEEK.find((kind) => kind === level);

const TO_FINISH = 0;

/**
 * The built-in levels in order. An endless one stands as its score for Bronze; Silver to Platinum ask
 * 2, 4 and 7 times as much.
 */
const BRONZE = [
  ...Array<number>(24).fill(TO_FINISH),
  ...[100, 90, 80, 110, 60, 120],
  ...Array<number>(30).fill(TO_FINISH),
];

export const isEndlessLevel = (number: number): boolean => Boolean(BRONZE[number - 1]);

const PACE = {
  values: ['turns', ...SIZE_AND_PACE.pace.values],
  default: 'relaxed',
  keepsCourse: true,
};

function courseFacts(options: Options, level?: string): CourseFacts {
  const drawnBoard = level === undefined ? undefined : (boardTextOf(level) ?? level);
  const isPuzzle =
    drawnBoard === undefined ? !isEndlessLevel(Number(options.level)) : hasGoal(drawnBoard);
  const isGenerated = drawnBoard === undefined && kindOf(options) !== undefined;
  // An endless level has its feed placed by chance, and no `turns`.
  const pace = isPuzzle ? PACE : SIZE_AND_PACE.pace;
  return { isPuzzle, usesSeed: isGenerated || !isPuzzle, drawnBoard, choices: { pace } };
}

const hasFinished = ({ par }: Result): number => Number(par !== undefined);

/** Finishes on different levels, such as those of two days, are compared by their steps over par. */
const nearerToPar = (a: Result, b: Result): number =>
  a.par && b.par ? a.score - a.par - (b.score - b.par) : 0;

export const info: GameInfo = {
  id: 'maze',
  title: 'Maze',
  measure: 'score',
  version: 1,
  options: {
    level: { values: [...BRONZE.map((_, at) => String(at + 1)), ...WEEK], default: '1' },
    pace: PACE,
  },
  takesLevel: true,
  levelsForMedal: 21,
  dailyPuzzle: {
    kindName: (options) => KIND_NAMES[kindOf(options)!],
    resultWords({ score, par }) {
      if (par !== undefined) return par ? `${score} steps, par ${par}` : `${score} steps`;
      return score > 0 ? `score ${score}` : 'a crash';
    },
    briefFinishWords: ({ score }) => `${score} steps`,
  },
  moveCount: DIRECTIONS.length,
  courseFacts,
  dailyOptions: (day) =>
    day < FIRST_WEEK ? [] : [{ level: WEEK[weekdayOf(day)]!, pace: 'turns' }],
  seats: () => 1,
  medals(options, par) {
    const bronze = BRONZE[Number(options.level) - 1];
    // With no par, only a built-in endless level has medals.
    if (!par) return bronze ? [1, 2, 4, 7].map((times) => times * bronze) : [];
    return [Infinity, Math.floor(par * 1.25), Math.floor((par * 11) / 10), par];
  },
  // Of two finishes the shorter is better, and of two endless runs the higher score.
  rank: (a, b) =>
    hasFinished(b) - hasFinished(a) ||
    nearerToPar(a, b) ||
    (a.score - b.score) * (hasFinished(a) || -1),
};

export const versions = [info];
