// What the player can do in each phase of a run in Maze.
import type { Run } from '../../core/run';
import { levelBests } from '../../data/level-bests';
import { CONFIRM_KEYS } from '../../input/keys';
import { addressOf } from '../../play/address';
import { type Action, ranked } from '../../ui/actions';
import type { Scene } from '../../ui/cabinet';
import { showDialog } from '../../ui/dialog';
import type { Link } from '../../ui/navigation';
import {
  goTo,
  hasRacedFriend,
  raceYourBest,
  startOver,
  usualActions,
  without,
} from '../../ui/play/usual-actions';
import { levelAt } from './addresses';
import { keep } from './drafts';
import { LEVELS, type Maze } from './rules/game';
import { addSetback, setbacksOn } from './stored/setbacks';
import { isStuck } from './words';

/** A level that has beaten the player so often offers its best route. */
const SETBACKS_TO_WATCH = 3;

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

function watch(scene: Scene<Maze>): Action[] {
  const { visit, frame } = scene;
  const { number, level } = frame.view;
  if (!number || (visit.ghosts.length > 0 && !visit.ending)) return [];
  const isEarned =
    levelBests(visit.run.game).has(number) || setbacksOn(number) >= SETBACKS_TO_WATCH;
  if (!isEarned && !level.waysOn) return [];
  const address = addressOf(visit.run.game, { options: visit.run.options, autopilot: true });
  return [goTo(scene, { label: 'Watch', address }, 'corner')];
}

function endActions(scene: Scene<Maze>, usual: Action[], toChoice: Action): Action[] {
  const { visit, frame } = scene;
  const { number, outcome, level } = frame.view;
  const isWatched = visit.mode.kind === 'watch';
  const corner = isWatched ? ranked(usual, 'corner') : [...raceYourBest(scene), ...watch(scene)];
  if (hasRacedFriend(scene)) return [...corner, ...usual];

  const hasNext = number > 0 && number < LEVELS.length;
  const leadsOn = hasNext && outcome?.winner === 0 && !level.waysOn && !isWatched;
  const next = { label: 'Next level', address: levelAt(number + 1, visit.run.options.pace) };
  return [
    ...corner,
    restart(scene, leadsOn ? 'secondary' : 'primary'),
    ...(hasNext ? [goTo(scene, next, leadsOn ? 'primary' : 'secondary')] : []),
    ...ranked(usual, 'usual').toSpliced(1, 0, toChoice),
  ];
}

/** `whereChosen` leads back to the list of levels, or to the editor. */
export function mazeActions(scene: Scene<Maze>, whereChosen: Link): Action[] {
  const { phase, view } = scene.frame;
  const usual = usualActions(scene);
  const toChoice = goTo(scene, whereChosen, 'usual');
  if (phase === 'over') return endActions(scene, usual, toChoice);
  if (scene.visit.mode.kind === 'watch') return usual;
  if (phase === 'ready')
    return [...raceYourBest(scene), ...watch(scene), ...without(usual, 'Watch'), toChoice];
  if (view.level.waysOn) return usual;
  if (phase === 'paused')
    return usual.flatMap((action) =>
      ['New game', 'Restart'].includes(action.label) ? [toChoice, restart(scene, 'usual')] : action,
    );
  // After a restart at `turns`, the run is back at its start without being new.
  const corner = !view.pace && view.steps === 0 ? watch(scene) : [];
  return [...corner, ...usual, restart(scene, 'usual'), ...(view.pace ? [] : [undo(scene)])];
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
