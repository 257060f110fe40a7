import { NO_GAMES, rank } from '../core/game';
import { courseRecord } from '../data/courses';
import { dailySetup } from '../data/dailies';
import type { Day } from '../data/day';
import { dayBest } from '../data/day-bests';
import { newRunId } from '../data/run-ids';
import { infoOf } from '../games/catalog';
import type { EndedRun } from './snapshot';

/** The end of a day's best run, if that run is still kept. */
export function keptResult(game: string, day: Day): EndedRun | undefined {
  const setup = dailySetup(game, day);
  const kept = setup && dayBest(setup).read();
  if (!kept) return undefined;
  const record = courseRecord(setup);
  // Of two runs that rank alike the earlier is kept, so one that equals the first try is that try.
  const isFirst =
    record?.first && !kept.run.help && rank(infoOf(kept.run), kept, record.first) === 0;
  const id = isFirst ? record.firstId : newRunId();
  return { run: kept.run, id, ghosts: [], isNewBest: false, tally: NO_GAMES };
}
