// How close to par the first tries at a daily puzzle have come.
import type { Result } from '../core/game';
import { WEEKDAYS, weekdayOf } from '../core/week';
import { entries } from './collection';
import { unpackResult } from './course-record';
import { dailyCourses } from './courses';

/** It is 1 at par and 0 for a crash, whether a game's scores climb to par or come down to it. */
const closeness = ({ score, par }: Result): number =>
  par ? Math.min(score, par) / Math.max(score, par) : 0;

/** The mean closeness from Monday to Sunday. A weekday without a first try has none. */
export function firstTriesByWeekday(game: string): (number | undefined)[] {
  const week = WEEKDAYS.map(() => ({ sum: 0, tries: 0 }));
  for (const { path, data } of entries(dailyCourses, game)) {
    const firstWeekday = weekdayOf(`${path[1]}-01`);
    for (const name in data) {
      const [, , , first] = data[name]!;
      if (first === null) continue;
      // A course's name begins with its day of the month.
      const weekday = week[(firstWeekday + parseInt(name) - 1) % week.length]!;
      weekday.sum += closeness(unpackResult(first));
      weekday.tries++;
    }
  }
  return week.map(({ sum, tries }) => (tries > 0 ? sum / tries : undefined));
}
