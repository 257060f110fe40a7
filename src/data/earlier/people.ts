// The player and their friends as format 3 kept them, each with the first tries of their weeks.
import * as v from 'valibot';
import { BadInput, orRefusal } from '../../core/bad-input';
import type { DayResult } from '../../core/day-result';
import type { Run } from '../../core/run';
import { type Day, isDay, mondayOf } from '../day';
import { friendEntries } from '../friends/friends';
import { ownEntry } from '../friends/me';
import { isPersonId, PERSON_FIELDS } from '../friends/person';
import { weekOf } from '../friends/weeks';
import { runText } from '../kept-runs';
import { Count } from '../schemas';
import { earlierKind, type EarlierKind, item, recordItem } from './kind';
import { dailyCourse } from './results';
import { numberedDaily, puzzleAt, runOfToken } from './tokens';

const Points = v.pipe(Count, v.maxValue(3));
/** In an old week, a first try is only its points. */
const FirstTry = v.union([Points, v.tuple([Points, Count, v.nullable(Count), v.string()])]);

const OldPerson = v.object({
  ids: PERSON_FIELDS.ids,
  name: PERSON_FIELDS.name,
  nameCount: Count,
  weeks: v.record(
    v.pipe(v.string(), v.check(isDay)),
    v.pipe(v.array(v.nullable(FirstTry)), v.length(14)),
  ),
});
type OldPerson = v.InferOutput<typeof OldPerson>;

interface Try {
  readonly game: string;
  readonly day: Day;
  readonly result: DayResult;
  readonly run?: Run;
}

/** A damaged token loses its run, and keeps its points. */
function readToken(token: string, game: string, day: Day): Run | undefined {
  const read = orRefusal(() => runOfToken(token, game, day));
  return read instanceof BadInput ? undefined : read;
}

const triesOf = ({ weeks }: OldPerson): Try[] =>
  Object.entries(weeks).flatMap(([monday, week]) =>
    week.flatMap((first, place): Try[] => {
      const { game, day } = puzzleAt(monday, place);
      if (first === null) return [];
      if (typeof first === 'number') return [{ game, day, result: { points: first, score: 0 } }];
      const [points, score, par, token] = first;
      const run = readToken(token, game, day);
      const result = { points, score, par: par ?? undefined, run: run && runText(run) };
      return [{ game, day, result, run }];
    }),
  );

const player = earlierKind('me', (path) => (path.length === 0 ? OldPerson : undefined), {
  upgrade: (old) => [
    item(ownEntry, [], { ids: old.ids, name: old.name, nameStamp: old.nameCount }),
    ...triesOf(old).map(({ game, day, result, run = numberedDaily(game, day, 1) }) =>
      recordItem(dailyCourse(run, day), { dayResult: result, onTheDay: true }),
    ),
  ],
});

const OldFriend = v.object({
  ...OldPerson.entries,
  ids: v.pipe(PERSON_FIELDS.ids, v.nonEmpty()),
  alias: PERSON_FIELDS.name,
  isRemoved: v.boolean(),
  decided: Count,
});

const friends = earlierKind(
  'friend',
  ([id = '', ...more]) => (isPersonId(id) && more.length === 0 ? OldFriend : undefined),
  {
    upgrade({ nameCount, ...old }, path) {
      const tries = new Map(triesOf({ ...old, nameCount }).map((one) => [one.game + one.day, one]));
      const weeks = Object.keys(old.weeks)
        .map(mondayOf)
        .map(
          (monday) =>
            [monday, weekOf(monday, (game, day) => tries.get(game + day)?.result)] as const,
        );
      return [
        item(friendEntries, path, {
          ...old,
          nameStamp: nameCount,
          added: 0,
          weeks: Object.fromEntries(weeks),
        }),
      ];
    },
  },
);

export const PEOPLE_KINDS: EarlierKind[] = [player, friends];
