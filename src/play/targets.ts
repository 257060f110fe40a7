// What a run is measured against, and the moments in it that are worth celebrating.
import { type GameEvent, hasBest, NO_RESULT, rank, type Result, resultOf } from '../core/game';
import { Observable } from '../core/observable';
import { bestGhost } from './ghost';
import { isAtStake } from './judge';
import type { Visit } from './visit';

/** The result that the player has been challenged to beat, by an address or by a ghost. */
export function targetOf({ session, ghosts, loop, run }: Visit): Result | undefined {
  if (session.target !== undefined) return { score: session.target };
  const last = bestGhost(ghosts)?.last;
  // A course that the ghost did not finish is won by finishing it, with any score.
  const isComparable = last?.par === last?.result.par && hasBest(loop.cursor.game, run.options);
  return isComparable ? last?.result : undefined;
}

/** The player's best, where it says something of this run. */
export function comparableBest({ session, course, best }: Visit): Result | undefined {
  if (session.purpose !== 'play' || ['tally', 'none'].includes(course.results)) return undefined;
  if (!course.isPuzzle) return best ?? (course.results === 'seed' ? undefined : NO_RESULT);
  // A new puzzle's record is from another course, and a crash is no best whatever its score.
  return session.isFresh || best?.par === undefined ? undefined : best;
}

export function hasPassed({ loop }: Visit, toBeat: Result): boolean {
  const result = resultOf(loop.cursor.game, loop.cursor.state);
  // A bare score to beat says nothing of finishing, so it is read as if it had ended like this run.
  return rank(loop.cursor.game, result, { ...result, ...toBeat }) < 0;
}

/** Whether the run has passed its target, or else the player's best. */
export function isAhead(visit: Visit): boolean {
  const { run, loop, ending } = visit;
  if (ending?.isNewBest) return true;
  if (run.help) return false;
  if (!hasBest(loop.cursor.game, run.options))
    return visit.best !== undefined && hasPassed(visit, visit.best);
  const target = targetOf(visit);
  if (target) return hasPassed(visit, target);
  const best = comparableBest(visit);
  const { game, state } = loop.cursor;
  return best !== undefined && best.score > 0 && rank(game, resultOf(game, state), best) < 0;
}

/** The visit's events, joined by `best` as a run gets ahead and by `triumph` at a good end. */
export function eventsWithHighlights(visit: Visit): Observable<readonly GameEvent[]> {
  const all = new Observable<readonly GameEvent[]>();
  const standing = (): { loop: unknown; isAhead: boolean; isOver: boolean } => ({
    loop: visit.loop,
    isAhead: isAhead(visit),
    isOver: visit.loop.phase === 'over',
  });
  let before = standing();

  function highlightIn(now: typeof before): string | undefined {
    if (now.loop !== before.loop || before.isOver) return undefined;
    if (!now.isOver) return now.isAhead && !before.isAhead ? 'best' : undefined;
    const { outcome, people } = visit.loop.frame;
    const hasWon = (outcome?.winner ?? Infinity) < people;
    return hasWon || now.isAhead ? 'triumph' : undefined;
  }

  visit.changed.subscribe((events) => {
    const now = standing();
    const kind = highlightIn(now);
    before = now;
    all.notify(kind ? [...events, { kind, seat: 0 }] : events);
  });
  return all;
}

/** A friend's ghost would give their route away, so it stays hidden while the day's result is at stake. */
export const hidesGhosts = ({ ghosts, verdict }: Visit): boolean =>
  ghosts.some(({ isMine }) => !isMine) && isAtStake(verdict.dayState);
