// What Maze offers in each phase of a run.
import { friendsRuns } from '../../data/friends/table';
import { CONFIRM_KEYS } from '../../input/keys';
import { addressOf, withQuery } from '../../play/address';
import { isAtStake } from '../../play/judge';
import type { Run } from '../../core/run';
import type { Action } from '../../ui/actions';
import type { Offers, Scene } from '../../ui/cabinet';
import { askFirst, showDialog } from '../../ui/dialog';
import type { Link } from '../../ui/navigation';
import { goTo, raceYourBest, startOver } from '../../ui/play/common-actions';
import { askBeforeShowing, costOfBeingShown } from '../../ui/spoilers';
import { editorAt, levelAt, LIST, newLevelAt } from './addresses';
import { keep } from './drafts';
import type { Hints } from './hints';
import { isEndlessLevel } from './info';
import { isAbovePar, reviewOf } from './review';
import { LEVELS, type Maze } from './rules/game';

const undo = ({ visit }: Scene<Maze>): Action => ({
  label: 'Undo',
  keys: ['ctrl+z', 'z'],
  repeats: true,
  run: () => visit.loop.undo(),
});

function restart(scene: Scene<Maze>): Action {
  const { visit, frame } = scene;
  const canBeUndone = !visit.ending && !frame.view.pace;
  return {
    label: 'Restart',
    look: 'restart',
    keys: visit.ending ? ['r', ...CONFIRM_KEYS] : ['r'],
    run: () => (canBeUndone ? visit.restart() : startOver(scene)),
  };
}

function hint({ visit }: Scene<Maze>, hints: Hints): Action {
  const give = (): void => void hints.ask();
  function run(): void {
    const { dayState } = visit.verdict;
    if (!isAtStake(dayState) && (visit.run.help || dayState === 'par')) return give();
    const cost = isAtStake(dayState)
      ? costOfBeingShown(visit.course)
      : 'A run with a hint counts for nothing. Restart gives a clean one.';
    // The question pauses the game, which has no clock to wait for.
    askFirst(cost, 'Show hint', give).addEventListener('close', () => visit.loop.resume());
  }
  return { label: 'Hint', keys: ['h'], run };
}

function review({ visit, frame, go }: Scene<Maze>): Action | undefined {
  if (!isAbovePar(frame.view)) return undefined;
  const show = (): void => go({ address: reviewOf(visit.run), afresh: true });
  return {
    label: 'Review',
    run: () => askBeforeShowing(visit.course, visit.verdict.dayState, show),
  };
}

function raceFriends({ visit, go }: Scene<Maze>): Action[] {
  const { run, course, verdict } = visit;
  if (!course.day || friendsRuns(run, course.day).length === 0) return [];
  const address = withQuery(addressOf(run.game, { daily: course.day }), { friends: 'on' });
  const show = (): void => go({ address });
  return [{ label: 'Race friends', run: () => askBeforeShowing(course, verdict.dayState, show) }];
}

/** Endless levels follow one another, and so do those with an exit. */
function nextLevel({ visit: { run }, frame: { view } }: Scene<Maze>): Link | undefined {
  if (view.kind) return { label: 'Next level', address: newLevelAt(view.kind) };
  const isEndless = isEndlessLevel(view.number);
  const next =
    LEVELS.findIndex((_, at) => at >= view.number && isEndlessLevel(at + 1) === isEndless) + 1;
  if (!view.number || !next) return undefined;
  return { label: 'Next level', address: levelAt(next, run.options.pace) };
}

/** A run on one of the player's own levels leads back to the editor, and any other to the list. */
export function mazeOffers(scene: Scene<Maze>, draftId: string | undefined, hints: Hints): Offers {
  const { visit, frame } = scene;
  const { phase, view, outcome } = frame;
  const { isPuzzle, day } = visit.course;
  const isPlayed = visit.session.purpose !== 'watch';
  const list = goTo(
    scene,
    draftId ? { label: 'Edit', address: editorAt(draftId) } : { label: 'Levels', address: LIST },
  );
  const race = isPlayed && !day ? [raceYourBest(scene) ?? []].flat() : [];
  if (phase === 'over') {
    const next = nextLevel(scene);
    return {
      list,
      next: next && { ...goTo(scene, next), leads: isPlayed && isPuzzle && outcome?.winner === 0 },
      restart: isPuzzle ? restart(scene) : undefined,
      review: review(scene),
      more: [...race, ...raceFriends(scene)],
    };
  }
  if (phase === 'ready' && isPlayed) return { list, more: race };
  if (!isPlayed || !isPuzzle) return {};
  if (phase === 'paused') return { list, restart: restart(scene) };
  if (view.pace) return { tools: [restart(scene)] };
  return { tools: [restart(scene), undo(scene)], hint: hint(scene, hints) };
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
