// Maze's buttons, for each phase of a run.
import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from '../../core/run';
import { addSetback, setbacksOn } from '../../data/setbacks';
import { onTap } from '../../input/press';
import { SWIPE_PX } from '../../input/stroke';
import { addressOf } from '../../play/address';
import type { Visit } from '../../play/visit';
import { showDialog } from '../../ui/dialog';
import { replayButton, type Scene, shareButton } from '../../ui/play/panel';
import { goButton, menuButton, optionButtons } from '../../ui/play/parts';
import { draftIn, editorAt, levelAt, LIST } from './addresses';
import { isKept, keep } from './drafts';
import { levelBests } from './progress';
import { LEVELS, type Maze } from './rules/game';
import { info } from './info';
import { isStuck } from './words';

/** A level that has beaten the player so often offers its best route. */
const SETBACKS_TO_WATCH = 3;

const mazeIn = ({ loop }: Visit): Maze => loop.frame.view as Maze;

function noteSetback(visit: Visit): void {
  const { number } = mazeIn(visit);
  if (number) addSetback(info.id, number);
}

function undo(visit: Visit): void {
  if (isStuck(mazeIn(visit))) noteSetback(visit);
  visit.loop.undo();
}

/** The run is given up, so there is nothing for the next to warn of. */
function restart({ visit, newGame }: Scene): void {
  const { loop, mode } = visit;
  loop.pause();
  if (loop.phase === 'paused' && visit.run.steps > 0) noteSetback(visit);
  if (loop.phase === 'paused' && !visit.replaces) mode.slot?.remove();
  newGame();
}

const onShortcut =
  (act: () => void, repeats = false) =>
  ({ detail: isRepeat }: CustomEvent<boolean>): unknown =>
    (repeats || !isRepeat) && act();

/** Under the thumb in play, so a swipe that begins on it steers. */
function playButton(label: string, key: string, act: () => void): TemplateResult {
  const tap = onTap(act);
  return html`<button
    class=${label.toLowerCase()}
    aria-keyshortcuts=${key}
    title="Key ${key}"
    data-swipe-px=${SWIPE_PX}
    @pointerdown=${tap}
    @pointermove=${tap}
    @pointerup=${tap}
    @click=${tap}
    @shortcut=${onShortcut(act, label === 'Undo')}
  >
    ${label}
  </button>`;
}

function restartButton(scene: Scene, look = ''): TemplateResult {
  const act = (): void => restart(scene);
  return html`<button
    class=${look}
    aria-keyshortcuts="r"
    @click=${act}
    @shortcut=${onShortcut(act)}
  >
    ${mazeIn(scene.visit).level.waysOn ? 'Play again' : 'Restart'}
  </button>`;
}

/** Back to where the level was chosen. */
const wayOut = ({ mode, run }: Visit): TemplateResult =>
  goButton(
    run.level && mode.ranking
      ? { label: 'Edit', address: editorAt(draftIn(mode.origin!)) }
      : { label: 'Levels', address: LIST },
  );

function endButtons(scene: Scene): TemplateResult {
  const { cabinet, visit, frame } = scene;
  const { number, outcome, level } = mazeIn(visit);
  const isDone = outcome?.winner === 0 && !level.waysOn && !visit.mode.isWatched;
  const hasNext = number > 0 && number < LEVELS.length;
  const leadsOn = isDone && hasNext;
  const next = html`<button
    class=${leadsOn ? 'primary' : ''}
    data-go=${levelAt(number + 1, visit.run.options.pace)}
  >
    Next level
  </button>`;
  const canShare = !cabinet.withholds?.(frame, visit.run);
  return html`<div class="buttons maze-row">
    <div class="buttons onward">
      ${restartButton(scene, leadsOn ? '' : 'primary')}${hasNext ? next : nothing}
    </div>
    ${menuButton}${wayOut(visit)}${replayButton(visit.run)}${canShare ? shareButton(scene) : nothing}
  </div>`;
}

export function buttons(scene: Scene): TemplateResult | undefined {
  const { cabinet, visit, frame, send, choose } = scene;
  const { level, pace } = frame.view as Maze;
  if (frame.phase === 'over') return endButtons(scene);
  if (visit.mode.isWatched) return undefined;
  if (frame.phase === 'paused') {
    if (level.waysOn) return undefined;
    return html`<div class="buttons">
      ${menuButton}${wayOut(visit)}${restartButton(scene)}
      <button class="primary" @click=${() => visit.loop.resume()}>Resume</button>
    </div>`;
  }
  const row =
    frame.phase === 'ready'
      ? html`${wayOut(visit)}${optionButtons(visit.mode.choosable, visit.run.options, choose)}`
      : !level.waysOn &&
        html`${playButton('Restart', 'r', () => restart(scene))}${pace ? nothing : playButton('Undo', 'z', () => undo(visit))}`;
  return html`${cabinet.controls(frame, send)}
  ${row ? html`<div class="buttons ${frame.phase === 'ready' ? '' : 'maze-keys'}" ?data-turns=${!pace}>${row}</div>` : nothing}`;
}

export function watchButton(visit: Visit): unknown {
  const { number, level } = mazeIn(visit);
  const isEarned = levelBests().has(number) || setbacksOn(info.id, number) >= SETBACKS_TO_WATCH;
  if (!number || visit.mode.isWatched || !(isEarned || level.waysOn)) return nothing;
  const address = addressOf(info.id, { options: visit.run.options, autopilot: true });
  return goButton({ label: 'Watch', address });
}

export function keepButton({ level }: Run): unknown {
  if (level === undefined) return nothing;
  const onClick = (): unknown =>
    showDialog(
      isKept(level) || keep(level)
        ? 'Kept in Maze, under Your levels.'
        : "This browser's storage is blocked or full, so the level lasts only until the page closes.",
    );
  return html`<button @click=${onClick}>Keep level</button>`;
}
