// The friends' routes through a course, and where they left the player's.
import type { Move } from '../../core/game';
import { stepsOf } from '../../core/run';
import { isolated } from '../../data/friends/names';
import { friendsRuns } from '../../data/friends/table';
import { isAtStake } from '../../play/judge';
import type { Visit } from '../../play/visit';
import { starWords } from './names';
import type { FeathersView } from './rules/game';

export interface OtherRoute {
  readonly name: string;
  readonly colour: number;
  readonly flaps: readonly Move[];
  /** It is absent if they crashed. */
  readonly stars: number | undefined;
  /** How many turns they flew as the player did. */
  readonly sharedTurns: number;
}

/** The friends' results, the best first, and any other run that was raced. All wait while the day's result is at stake. */
export function otherRoutes(visit: Visit, view: FeathersView): OtherRoute[] {
  const { loop, ghosts, course, verdict } = visit;
  if (isAtStake(verdict.dayState)) return [];
  const ofFriends = (course.day ? friendsRuns(visit.run, course.day) : []).map(
    ({ member: { name, colour }, run, result }) => ({ name, colour, run, result }),
  );
  const raced = ghosts
    .filter(({ isMine, run }) => !isMine && ofFriends.every((one) => one.run.moves !== run.moves))
    .map(({ name, run, last }) => ({
      name: name || 'The ghost',
      colour: 1,
      run,
      result: last.result,
    }));
  return [...ofFriends, ...raced].map(({ name, colour, run, result }) => {
    const flaps = [...stepsOf(loop.cursor.game, run)].map(([flap]) => flap!);
    const parting = flaps.findIndex((flap, turn) => flap !== view.flaps[turn]);
    const sharedTurns = parting < 0 ? flaps.length : parting;
    return {
      name,
      colour,
      flaps,
      stars: result.par === undefined ? undefined : result.score,
      sharedTurns,
    };
  });
}

/** `Ana flew another way from turn 12, and took 1 star more` */
export function partingWords(
  { name, flaps, stars, sharedTurns }: OtherRoute,
  view: FeathersView,
): string {
  const who = isolated(name);
  if (sharedTurns === flaps.length) return `${who} flew the same route`;
  const parted = `${who} flew another way from turn ${sharedTurns + 1}`;
  if (stars === undefined) return `${parted}, and crashed`;
  const lead = view.outcome?.winner === 0 ? stars - view.score : 0;
  if (lead === 0) return parted;
  return `${parted}, and took ${starWords(Math.abs(lead))} ${lead > 0 ? 'more' : 'fewer'}`;
}
