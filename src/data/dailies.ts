import * as v from 'valibot';
import { entry, type Portable, type Stored } from './collection';
import { type Day, isDay } from './day';
import { Count, isGamePath } from './schemas';

const DayResultSchema = v.object({ best: Count, onTheDay: v.boolean() });
type DayResult = v.InferOutput<typeof DayResultSchema>;

export const dailies: Portable<DayResult> = {
  prefix: 'daily',
  schema: (path) => (isGamePath(path, 1) && isDay(path[1]!) ? DayResultSchema : undefined),
  merge: (ours, theirs) => ({
    best: Math.max(ours.best, theirs.best),
    onTheDay: ours.onTheDay || theirs.onTheDay,
  }),
  noun: () => 'daily result',
};

export const dayResult = (game: string, day: Day): Stored<DayResult> => entry(dailies, game, day);
