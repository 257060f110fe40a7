// The results on dailies, seeds and drawn levels, as formats 1 to 3 kept them.
import * as v from 'valibot';
import { pointsFor } from '../../core/day-result';
import type { Result } from '../../core/game';
import { withDefaults } from '../../core/options';
import type { Setup } from '../../core/run';
import { factsOf, infoOf, latestInfo } from '../../games/catalog';
import type { Item, Schema } from '../collection';
import { isMonth } from '../course-records';
import { type Course, courseOf } from '../courses';
import { type Day, dayOf, isDay, today } from '../day';
import { runText } from '../kept-runs';
import { Count, isGamePath, RunId, runSchema } from '../schemas';
import { type Claim, earlierKind, type EarlierKind, recordItem } from './kind';
import { numberedDaily } from './tokens';

/** An earlier release may have given a course for a day that this one does not. It stays that day's. */
export const dailyCourse = (setup: Setup, day: Day): Course => ({
  ...courseOf(setup),
  day,
  results: 'day',
});

/** By itself, `v.record` would take a list for a record. */
const byName = <T>(name: RegExp, value: Schema<T>): Schema<Record<string, T>> =>
  v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input)),
    v.record(v.pipe(v.string(), v.regex(name)), value),
  );

const OldResult = v.union([
  v.pipe(
    Count,
    v.transform((score): Result => ({ score })),
  ),
  v.pipe(
    v.tuple([Count, Count]),
    v.transform(([score, par]): Result => ({ score, par })),
  ),
]);

/** Its notes are `s` if a route was seen, `h` for an end with help, and `r` for a result of 0. */
const OldRecord = v.tuple([
  OldResult,
  v.boolean(),
  v.string(),
  v.nullable(OldResult),
  v.optional(v.string(), ''),
]);
type OldRecord = v.InferOutput<typeof OldRecord>;

function upgradeRecord(course: Course, [best, onTheDay, , first, notes]: OldRecord): Item[] {
  const hasResult = best.score > 0 || best.par !== undefined || first !== null || /r/.test(notes);
  if (!course.day) return hasResult ? [recordItem(course, { best })] : [];
  // The first tries that gave points are read from the player's weeks, which 1.1.0 did not have.
  const points =
    first && onTheDay && course.day === today() && pointsFor(latestInfo(course.game), first);
  return [
    recordItem(course, {
      best: hasResult ? best : undefined,
      dayResult: points ? { ...first, points } : undefined,
      onTheDay,
      isClosed: /[sh]/.test(notes),
      firstTry: first ?? undefined,
    }),
  ];
}

/** Format 1 had an entry for each day. */
const singleDays = earlierKind(
  'daily',
  (path) =>
    isGamePath(path, 1) && isDay(path[1]!)
      ? v.object({ best: Count, onTheDay: v.boolean() })
      : undefined,
  {
    upgrade({ best, onTheDay }, [game = '', day = '']) {
      const course = dailyCourse(numberedDaily(game, day, 0), day);
      return upgradeRecord(course, [{ score: best }, onTheDay, '', null, '']);
    },
    uncounted: ({ best }) => Number(best > 0),
  },
);

/** A month's records, under `DD`, or `DD&1` for that day's second course. */
const months = earlierKind(
  'days',
  (path) =>
    isGamePath(path, 1) && isMonth(path[1]!)
      ? byName(/^(0[1-9]|[12]\d|3[01])(&1)?$/, OldRecord)
      : undefined,
  {
    upgrade: (records, [game = '', month]) =>
      Object.entries(records).flatMap(([name, record]) => {
        const day = `${month}-${name.slice(0, 2)}`;
        const setup = numberedDaily(game, day, Number(name.slice(3)));
        return upgradeRecord(dailyCourse(setup, day), record);
      }),
    uncounted: (records) =>
      Object.values(records).filter(([best, , firstId]) => best.score > 0 && !firstId).length,
  },
);

/** The course of a name such as `7&size=small`. Of a drawn level, only a checksum is known. */
function courseNamed(game: string, name: string): Course {
  const { text, ...options } = Object.fromEntries(new URLSearchParams(name));
  const table = latestInfo(game).options;
  const course = courseOf({
    game,
    version: 1,
    options: withDefaults(table, options),
    seed: parseInt(name),
  });
  const key = text ? `${parseInt(name)}&text=${text}` : course.key;
  return course.day ? course : { ...course, key, results: 'seed' };
}

const COURSE_NAME = /^\d+(&|$)/;

const otherCourses = earlierKind(
  'tried',
  (path) => (isGamePath(path, 0) ? byName(COURSE_NAME, OldRecord) : undefined),
  {
    upgrade: (records, [game = '']) =>
      Object.entries(records).flatMap(([name, one]) => upgradeRecord(courseNamed(game, name), one)),
  },
);

/** Format 2 noted for each seed whether its route was seen. */
const routesSeen = earlierKind(
  'courses',
  (path) => (isGamePath(path, 0) ? byName(COURSE_NAME, v.tuple([RunId, v.boolean()])) : undefined),
  {
    upgrade: (seeds, [game = '']) =>
      Object.entries(seeds).flatMap(([seed, [, isSeen]]) => {
        const course = courseNamed(game, seed);
        return isSeen && course.day ? recordItem(course, { isClosed: true }) : [];
      }),
  },
);

type Scored = Omit<Claim, 'isOver'>;

const scoredRun = (game: string): Schema<Scored> =>
  v.object({ run: runSchema(game), score: Count, par: v.optional(Count) });

/** A day's best run, or failing that one with help. Formats 1 and 2 had no course in the path. */
const dayBests = earlierKind(
  'day-best',
  (path) =>
    isGamePath(path, 1) || isGamePath(path, 0)
      ? v.pipe(
          scoredRun(path[0]!),
          v.check(({ run }) => isDay(dayOf(run.seed))),
        )
      : undefined,
  {
    upgrade({ run, ...result }) {
      const kept = { ...result, run: runText(run) };
      const course = dailyCourse(run, dayOf(run.seed));
      return [recordItem(course, run.help ? { firstTry: kept } : { best: kept })];
    },
    claims: (best) => [{ ...best, isOver: true }],
  },
);

const bestsOf = ({ best, bests = [] }: { best?: Scored; bests?: Scored[] }): Scored[] =>
  best ? [best] : bests;

/** A drawn level held its own best runs. The entry itself is still in use. */
export const levelBests = earlierKind(
  'levels',
  (path) =>
    isGamePath(path, 1)
      ? v.partial(v.object({ best: scoredRun(path[0]!), bests: v.array(scoredRun(path[0]!)) }))
      : undefined,
  {
    upgrade: (level) =>
      bestsOf(level).flatMap(({ run, ...result }) =>
        run.level && infoOf(run).takesLevel
          ? recordItem(courseOf(run, factsOf(run).usesSeed), {
              best: { ...result, run: runText(run, 0) },
            })
          : [],
      ),
    claims: (level) => bestsOf(level).map((best) => ({ ...best, isOver: true })),
  },
);

export const RESULT_KINDS: EarlierKind[] = [singleDays, months, otherCourses, routesSeen, dayBests];
