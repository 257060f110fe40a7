// What the player can do in each phase of a run in Maze.
import { medalFor, PLATINUM } from '../../core/medals';
import type { Run } from '../../core/run';
import { dayOfSetup } from '../../data/daily-setups';
import { friendsRoutes } from '../../data/friends/table';
import { levelBests } from '../../data/level-bests';
import { CONFIRM_KEYS } from '../../input/keys';
import { addressOf, WITH_FRIENDS } from '../../play/address';
import { type Action, ranked } from '../../ui/actions';
import type { Scene } from '../../ui/cabinet';
import { askFirst, showDialog } from '../../ui/dialog';
import type { Link } from '../../ui/navigation';
import { hasRacedFriend, withLookBack } from '../../ui/play/end-actions';
import { usualActions } from '../../ui/play/usual-actions';
import { goTo, raceYourBest, startOver, without } from '../../ui/play/ways-on';
import { afterWarning, costOfHelp } from '../../ui/spoilers';
import { infoOf } from '../catalog';
import { draftAt, editorAt, levelAt, LIST, newLevelAt, usualPace } from './addresses';
import { keep } from './drafts';
import type { Hints } from './hints';
import { isEndlessLevel } from './info';
import { isAbovePar, reviewOf } from './review';
import { LEVELS, type Maze } from './rules/game';
import { addSetback, setbacksOn } from './stored/setbacks';
import { isStuck } from './words';

/** A level that has beaten the player so often offers its best route. */
const SETBACKS_TO_WATCH = 3;
/** The slowest pace that earns Platinum. */
const DRIVING_PACE = 'normal';

function noteSetback({ number }: Maze): void {
  if (number) addSetback(number);
}

function undo({ visit, frame }: Scene<Maze>): Action {
  function run(): void {
    if (isStuck(frame.view)) noteSetback(frame.view);
    visit.loop.undo();
  }
  return { label: 'Undo', rank: 'usual', keys: ['ctrl+z', 'z'], repeats: true, run };
}

function restart(scene: Scene<Maze>, rank: Action['rank']): Action {
  const { visit, frame } = scene;
  function run(): void {
    if (!visit.ending && visit.run.steps > 0) noteSetback(frame.view);
    if (!visit.ending && !frame.view.pace) return visit.loop.restart(() => visit.mode.start().run);
    // A run in real time is given up, so the next one has nothing to warn of.
    visit.loop.pause();
    visit.mode.keeper.discard(visit.id);
    startOver(scene);
  }
  const label = frame.view.level.waysOn ? 'Play again' : 'Restart';
  return { label, rank, look: 'restart', keys: visit.ending ? ['r', ...CONFIRM_KEYS] : ['r'], run };
}

function hint({ visit }: Scene<Maze>, hints: Hints): Action {
  const give = (): void => void hints.ask();
  // The question pauses the game, which has no clock to wait for.
  const ask = (): void =>
    askFirst(
      `With a hint this run is assisted, and ${costOfHelp(visit.run)}.`,
      'Show hint',
      give,
    ).addEventListener('close', () => visit.loop.resume());
  const run = visit.run.help ? give : ask;
  return { label: 'Hint', rank: 'corner', keys: ['h'], run };
}

/** The best route is offered only to a player who has finished the level, or has struggled with it. */
function mayWatch(maze: Maze, { game }: Run): boolean {
  const { number, kind, level } = maze;
  if (kind) return isAbovePar(maze);
  if (!number) return false;
  if (level.waysOn) return true;
  return levelBests(game).has(number) || setbacksOn(number) >= SETBACKS_TO_WATCH;
}

function watch({ visit, frame, go }: Scene<Maze>): Action[] {
  const { kind } = frame.view;
  const { run } = visit;
  if (visit.ghosts.length > 0 && !visit.ending) return [];
  if (!mayWatch(frame.view, run)) return [];
  const address = addressOf(run.game, {
    ...(kind ? run : { options: run.options }),
    autopilot: true,
  });
  return [{ label: 'Watch', rank: 'more', run: () => afterWarning(run, () => go({ address })) }];
}

/** The address of the same level at a pace that earns Platinum. A level in a link has none. */
function inRealTime(
  run: Run,
  { number, kind }: Maze,
  draftId: string | undefined,
): string | undefined {
  if (draftId) return draftAt(draftId, false, DRIVING_PACE);
  if (number) return levelAt(number, DRIVING_PACE);
  if (!kind) return undefined;
  return addressOf(run.game, { ...run, options: { ...run.options, pace: DRIVING_PACE } });
}

/** A finish above par offers a review. One at par offers the same level in real time, for Platinum. */
function lookBack(scene: Scene<Maze>, draftId: string | undefined): Action[] {
  const { visit, frame, go } = scene;
  const { run, mode } = visit;
  const { par, steps, outcome } = frame.view;
  if (mode.kind === 'watch') return [];
  if (isAbovePar(frame.view))
    return [
      { label: 'Review', rank: 'review', run: () => go({ address: reviewOf(run), afresh: true }) },
    ];
  const isAtPar = outcome?.cause === 'finish' && steps === par;
  if (!isAtPar || run.help || medalFor(infoOf(run), run.options, frame.result) === PLATINUM)
    return [];
  const address = inRealTime(run, frame.view, draftId);
  return address ? [goTo(scene, { label: 'Now drive it', address }, 'review')] : [];
}

function raceFriends(scene: Scene<Maze>): Action[] {
  const { run } = scene.visit;
  if (friendsRoutes(run).length === 0) return [];
  const address = addressOf(run.game, { daily: dayOfSetup(run) }) + WITH_FRIENDS;
  return [{ label: 'Race friends', rank: 'more', run: () => scene.go({ address, afresh: true }) }];
}

/** Endless levels follow one another, and so do those with an exit. */
function nextLevel({ visit: { run }, frame: { view } }: Scene<Maze>): Link | undefined {
  if (view.kind) return { label: 'Next level', address: newLevelAt(view.kind) };
  const isEndless = isEndlessLevel(view.number);
  const next =
    LEVELS.findIndex((_, at) => at >= view.number && isEndlessLevel(at + 1) === isEndless) + 1;
  if (!view.number || !next) return undefined;
  // Whoever thinks at `turns` has driven this level only for its Platinum.
  const pace = !isEndless && usualPace() === 'turns' ? 'turns' : run.options.pace;
  return { label: 'Next level', address: levelAt(next, pace) };
}

/** A drawn level is finished in order to be sent. */
const withLargeShare = (action: Action): Action =>
  action.label === 'Share' ? { ...action, rank: 'secondary' } : action;

function endActions(scene: Scene<Maze>, usual: Action[], toListOrEditor: Action): Action[] {
  const { visit, frame } = scene;
  const { outcome, level } = frame.view;
  const isWatched = visit.mode.kind === 'watch';
  // A day has one level, and leads on to the day's other puzzle.
  if (visit.mode.kind === 'daily') return [...usual, ...raceFriends(scene), ...watch(scene)];
  const more = isWatched ? ranked(usual, 'corner') : [...raceYourBest(scene), ...watch(scene)];
  if (hasRacedFriend(scene)) return [...usual, ...more];

  const next = nextLevel(scene);
  const isDrawn = !frame.view.number && !frame.view.kind;
  const leadsOn = next && outcome?.winner === 0 && !level.waysOn && !isWatched;
  return [
    restart(scene, leadsOn ? 'secondary' : 'primary'),
    ...(next ? [goTo(scene, next, leadsOn ? 'primary' : 'secondary')] : []),
    toListOrEditor,
    ...ranked(usual, 'usual').map((action) => (isDrawn ? withLargeShare(action) : action)),
    ...ranked(usual, 'more'),
    ...more,
  ];
}

/** A run on one of the player's own levels leads back to the editor, and any other to the list. */
export function mazeActions(
  scene: Scene<Maze>,
  draftId: string | undefined,
  hints: Hints,
): Action[] {
  const whereChosen = draftId
    ? { label: 'Edit', address: editorAt(draftId) }
    : { label: 'Levels', address: LIST };
  const { phase, view } = scene.frame;
  const usual = usualActions(scene);
  const toListOrEditor = goTo(scene, whereChosen, 'usual');
  if (phase === 'over')
    return withLookBack(scene, endActions(scene, usual, toListOrEditor), lookBack(scene, draftId));
  if (scene.visit.mode.kind === 'watch') return usual;
  if (phase === 'ready' && scene.visit.mode.kind === 'daily')
    return [...without(usual, 'Watch'), toListOrEditor];
  if (phase === 'ready')
    return [...raceYourBest(scene), ...watch(scene), ...without(usual, 'Watch'), toListOrEditor];
  if (view.level.waysOn) return usual;
  if (phase === 'paused')
    return usual.flatMap((action) =>
      ['New game', 'Restart'].includes(action.label)
        ? [toListOrEditor, restart(scene, 'usual')]
        : action,
    );
  // After a restart at `turns`, the run is back at its start without being new.
  const corner = !view.pace && view.steps === 0 ? watch(scene) : [];
  return [
    ...corner,
    ...usual,
    restart(scene, 'usual'),
    ...(view.pace ? [] : [hint(scene, hints), undo(scene)]),
  ];
}

export function keepLevel({ level }: Run): Action[] {
  if (level === undefined) return [];
  const run = (): unknown =>
    showDialog(
      keep(level)
        ? 'Kept in Maze, under Your levels.'
        : "This browser's storage is blocked or full, so the level lasts only until the page closes.",
    );
  return [{ label: 'Keep level', rank: 'usual', run }];
}
