// The words and buttons beside the board, for each phase of a game.
import { html, nothing, type TemplateResult } from 'lit';
import { rank } from '../../core/game';
import type { Options } from '../../core/options';
import type { Run } from '../../core/run';
import { addressOf } from '../../play/address';
import type { Frame } from '../../play/frame';
import type { Visit } from '../../play/visit';
import type { Cabinet, Send } from '../cabinet';
import { reportProblem } from '../problems';
import { whoPlayed } from '../words';
import {
  goButton,
  menuButton,
  muteButton,
  optionButtons,
  pauseButton,
  result,
  speedButton,
} from './parts';

/** All that the panel is drawn from, and the commands that the screen has a part in. */
export interface Scene {
  readonly cabinet: Cabinet;
  readonly visit: Visit;
  readonly frame: Frame;
  /** Absent until it has been fetched. A game plays without its medals. */
  readonly goals?: typeof import('./goal');
  readonly send: Send;
  readonly newGame: () => void;
  readonly choose: (options: Options) => void;
}

type Sharing = typeof import('../sharing');

export const loadSharing = (): Promise<Sharing> => import('../sharing');
export const withSharing = (use: (sharing: Sharing) => void): void =>
  void loadSharing().then(use).catch(reportProblem);

function praise({
  visit: { mode, snapshot, run, best, result },
  frame,
}: Scene): string | undefined {
  // After a reload, a record that storage had no room for is gone.
  if (snapshot.ending?.isNewBest && best?.score === frame.score) return 'New best';
  const { game, target } = mode;
  if (!target || frame.people !== 1) return undefined;
  const hasLostContest = game.seats(run.options) > 1 && frame.outcome?.winner !== 0;
  return rank(game, result, { ...result, ...target }) < 0 && !hasLostContest
    ? `You beat ${target.score}`
    : undefined;
}

/** The contents of the live region: what is seen there is also spoken. */
export function message(scene: Scene): unknown {
  const { cabinet, visit, frame } = scene;
  const { phase, outcome, score, count } = frame;
  if (outcome) {
    const ending = { ...frame, outcome, who: whoPlayed(visit.run, true), tally: visit.tally };
    const words = praise(scene);
    return html`<p class="muted">${cabinet.verdict(ending)}</p>
      ${result(cabinet, ending)}
      <div class="awards">
        ${cabinet.praise?.(scene) ?? (words && html`<p class="good">${words}</p>`)}
        ${cabinet.award?.(scene) ?? scene.goals?.award(visit)}
      </div>`;
  }
  if (phase === 'countdown') return html`<p class="count">${count}</p>`;
  const warning =
    visit.replaces &&
    html`<p class="goal warning">
      Your ${phase === 'ready' ? 'first' : 'next'} move replaces your saved run, score
      ${visit.replaces.score}.
    </p>`;
  if (phase === 'paused')
    return html`<p class="headline">Paused</p>
      ${warning}`;

  if (frame.people === 0) return nothing;

  const spoken = html`<p class="spoken">${cabinet.narrate?.(frame) ?? `${score} points`}</p>`;
  const advice = cabinet.advice?.(frame);
  const lead = visit.isAhead ? `Past ${visit.mode.target?.score ?? 'your best'}` : undefined;
  const news = advice
    ? html`<p class="advice">${advice}</p>`
    : lead && html`<p class="advice lead">${lead}</p>`;
  if (phase === 'playing') return html`${news}${spoken}`;
  // Someone who has had a run knows the goal already.
  const intro = visit.hasEndedElsewhere
    ? html`<p class="goal warning">Your run has ended in another tab.</p>`
    : html`<p class="goal">${cabinet.goal(frame, visit.run.options)}</p>`;
  return html`${warning ?? intro}${spoken}`;
}

export const replayButton = (run: Run): TemplateResult =>
  html`<button @click=${({ target }: Event) => withSharing(({ replay }) => replay(target!, run))}>
    Replay
  </button>`;

export const shareButton = (scene: Scene): TemplateResult =>
  html`<button @click=${() => withSharing(({ shareOwn }) => shareOwn(scene))}>Share</button>`;

export function actions(scene: Scene): TemplateResult {
  const { cabinet, visit, frame, send, newGame, choose } = scene;
  const { loop, mode, run } = visit;
  if (frame.phase === 'paused') {
    // The last button lies where Pause was, so a late tap there must cost nothing.
    return html`<div class="buttons">
      ${menuButton}
      <button @click=${newGame}>New game</button>
      <button class="primary" @click=${() => loop.resume()}>Resume</button>
    </div>`;
  }
  if (frame.phase === 'over') {
    const hasWon = frame.outcome?.winner === 0 && mode.standing;
    const [next, rung] = [mode.next?.(), hasWon && cabinet.next?.(run.options)];
    return html`${cabinet.review?.(visit)}
      <div class="buttons">
        <div class="buttons onward">
          <button class="primary" @click=${newGame}>Play again</button>
          ${next && goButton(next)}
          ${rung ? html`<button @click=${() => (newGame(), choose(rung.options))}>${rung.label}</button>` : nothing}
        </div>
        ${menuButton}${replayButton(run)}${shareButton(scene)}
      </div>`;
  }
  const offer = mode.offer?.();
  if (mode.isWatched) {
    return html`<p class="zone">The computer is playing</p>
      <div class="buttons">${offer && goButton(offer)}${speedButton(loop)}</div>`;
  }
  const options = optionButtons(mode.choosable, run.options, choose);
  const buttons = frame.phase === 'ready' ? [...options, ...(offer ? [goButton(offer)] : [])] : [];
  return html`${cabinet.controls(frame, send)}
  ${buttons.length > 0 ? html`<div class="buttons">${buttons}</div>` : nothing}`;
}

function raceButton({ mode, run }: Visit): unknown {
  const address = mode.race?.(run.options);
  return address && html`<button aria-label="Race your best" data-go=${address}>Race</button>`;
}

/** The buttons in the upper right corner. */
export function corner({ cabinet, visit, frame }: Scene): unknown {
  const { loop, mode, run, snapshot } = visit;
  const { phase, people, hinting } = frame;
  const offer = mode.offer?.();
  if (phase === 'over')
    return offer ? goButton(offer) : html`${raceButton(visit)}${cabinet.watchButton?.(visit)}`;
  if (phase === 'paused') return html`${offer && goButton(offer)}${muteButton()}`;
  const hint =
    cabinet.hasHints && people > 0
      ? html`<button aria-pressed=${hinting} @click=${() => loop.toggleHint()}>Hint</button>`
      : nothing;
  if (phase !== 'ready') return html`${hint}${pauseButton(() => loop.pause())}`;
  // Watching would end a match that is under way.
  if (snapshot.tally.some(Boolean)) return menuButton;
  const watching = addressOf(run.game, { options: run.options, seed: mode.seed, autopilot: true });
  return html`${hint}${raceButton(visit)}${cabinet.watchButton?.(visit) ?? goButton({ label: 'Watch', address: watching })}${menuButton}`;
}
