// The words and buttons beside the board.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { buttonRows, buttonsFor, type Places } from '../actions';
import { apartNote } from '../apart-note';
import '../app-notices';
import type { Scene, Send } from '../cabinet';
import { captions } from './captions';
import { message, newsOf } from './message';
import { withOptionsButton } from './options';
import { captionLines, speedButton } from './parts';
import { placesIn } from './places';
import { standingWords } from './race-words';

/** What fills the panel: one thing until a run ends, and another from then on. */
export interface PanelContents {
  /** All that the player can do. */
  placesIn(scene: Scene): Places;
  /** The same, with what is seldom needed behind one button. */
  shownPlaces(scene: Scene): Places;
  /** The contents of the live region. */
  message(scene: Scene): unknown;
  /** What stands between that and the buttons. */
  notes(scene: Scene, send: Send): unknown;
}

/** The computer's game has controls of its own, which need room. */
export const fillsScreen = ({ cabinet, frame }: Scene): boolean =>
  cabinet.board.fillsScreen && frame.people > 0;

export function standing(scene: Scene): unknown {
  const words = standingWords(scene);
  return words ? html`<p class="track">${words}</p>` : nothing;
}

/**
 * The values in the panel that a step of a running game can change. While they stay the same, the
 * panel is not drawn again.
 */
export function panelWords(scene: Scene): unknown[] {
  const { visit, frame } = scene;
  const { spoken, advice, lead } = newsOf(scene);
  const words = [spoken, advice, lead, fillsScreen(scene) || standingWords(scene)];
  return [visit.loop, visit.loop.speed, frame.phase, frame.count, frame.hasLearned[0], ...words];
}

function controlsOf({ cabinet, visit, frame }: Scene, send: Send): unknown {
  if (frame.phase === 'paused') return nothing;
  if (visit.session.purpose === 'watch') return html`<p class="zone">The computer is playing</p>`;
  return cabinet.input.controls(frame, send);
}

/** A link may open a start screen or a pause. Whoever plays on from there has chosen where to play. */
const playedHere = new WeakSet<Scene['visit']>();

export const UNTIL_THE_END: PanelContents = {
  placesIn,
  shownPlaces: (scene) => withOptionsButton(scene, placesIn(scene)),
  message,
  notes: (scene, send) =>
    html`${captionLines(captions(scene))} ${fillsScreen(scene) ? nothing : standing(scene)}
    ${playedHere.has(scene.visit) ? nothing : apartNote()} ${controlsOf(scene, send)}`,
};

/** Draws the corner above the board, and the panel under it. */
export function cornerAndPanel(
  contents: PanelContents,
  scene: Scene,
  send: Send,
): [TemplateResult, TemplateResult] {
  const { visit, frame } = scene;
  const { isRunning, isTicking } = visit.loop;
  if (frame.phase !== 'ready' && frame.phase !== 'paused') playedHere.add(visit);
  const places = contents.shownPlaces(scene);
  const speed = isRunning && !frame.people ? speedButton(visit.loop) : [];
  // The input guard knows a button by its element, so each phase gets new ones.
  const key = isRunning ? 'running' : frame.phase;
  const corner = keyed(key, buttonsFor(places.corner, isRunning));
  const rows = keyed(key, buttonRows(places, frame.phase, speed));
  return [
    html`${corner}`,
    html`<div class="message" role="status">${contents.message(scene)}</div>
      ${isTicking ? nothing : html`<app-notices></app-notices>`} ${contents.notes(scene, send)}
      ${rows}`,
  ];
}
