// What Maze offers beside what both puzzles do.
import type { Run } from '../../core/run';
import { friendsRuns } from '../../data/friends/table';
import { addressOf, withQuery } from '../../play/address';
import type { Action } from '../../ui/actions';
import type { Offers, Scene } from '../../ui/cabinet';
import { showDialog } from '../../ui/dialog';
import type { Link } from '../../ui/navigation';
import { goTo, raceYourBest } from '../../ui/play/common-actions';
import { restart } from '../../ui/play/puzzle';
import { askBeforeShowing } from '../../ui/spoilers';
import { editorAt, levelAt, LIST, newLevelAt } from './addresses';
import { keep } from './drafts';
import { levelAfter } from './path';
import type { Maze } from './rules/game';

function raceFriends({ visit, go }: Scene<Maze>): Action[] {
  const { run, course, verdict } = visit;
  if (!course.day || friendsRuns(run, course.day).length === 0) return [];
  const address = withQuery(addressOf(run.game, { daily: course.day }), { friends: 'on' });
  const show = (): void => go({ address });
  return [{ label: 'Race friends', run: () => askBeforeShowing(course, verdict.dayState, show) }];
}

function nextLevel({ visit: { run }, frame: { view } }: Scene<Maze>): Link | undefined {
  if (view.kind) return { label: 'Next level', address: newLevelAt(view.kind) };
  const next = view.number && levelAfter(view.number);
  return next ? { label: 'Next level', address: levelAt(next, run.options.pace) } : undefined;
}

/** A run on one of the player's own levels leads back to the editor, and any other to the list. */
export function mazeOffers(scene: Scene<Maze>, draftId: string | undefined): Offers {
  const { visit, frame } = scene;
  const { phase, outcome } = frame;
  const { isPuzzle, day } = visit.course;
  const isPlaying = visit.session.purpose !== 'watch';
  const list = goTo(
    scene,
    draftId ? { label: 'Edit', address: editorAt(draftId) } : { label: 'Levels', address: LIST },
  );
  const race = isPlaying && !day ? [raceYourBest(scene) ?? []].flat() : [];
  if (phase === 'over') {
    const next = nextLevel(scene);
    return {
      list,
      next: next && { ...goTo(scene, next), leads: isPlaying && isPuzzle && outcome?.winner === 0 },
      restart: isPuzzle ? restart(scene) : undefined,
      more: [...race, ...raceFriends(scene)],
    };
  }
  if (visit.session.purpose === 'review') return {};
  if (phase === 'ready' && isPlaying) return { list, more: race };
  return phase === 'paused' && isPlaying && isPuzzle ? { list } : {};
}

export function keepLevel({ level }: Run): Action[] {
  if (level === undefined) return [];
  const run = (): unknown =>
    showDialog(
      keep(level)
        ? 'Kept in Maze, under Your levels.'
        : "This browser's storage is blocked or full, so the level lasts only until the page closes.",
    );
  return [{ label: 'Keep level', run }];
}
