// The words and buttons beside the board.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { buttonRows, buttonsFor } from '../actions';
import { apartNote } from '../apart-note';
import '../app-notices';
import type { Scene, Send } from '../cabinet';
import { captions } from './captions';
import './install-offer';
import { message, newsOf } from './message';
import { fittedAtEnd } from './more';
import { withOptionsButton } from './options';
import { captionLines, speedButton } from './parts';
import { placesIn } from './places';
import { standingWords } from './race-words';
import { variantToTry } from './variants';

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
  if (frame.phase === 'paused' || frame.phase === 'over') return nothing;
  if (visit.session.purpose === 'watch') return html`<p class="zone">The computer is playing</p>`;
  return cabinet.input.controls(frame, send);
}

/** A link may open a start screen or a pause. Whoever plays on from there has chosen where to play. */
const playedHere = new WeakSet<Scene['visit']>();

function noteOnStorage({ visit, frame }: Scene): unknown {
  if (frame.phase !== 'ready' && frame.phase !== 'paused') playedHere.add(visit);
  if (!playedHere.has(visit)) return apartNote();
  const hasFinishedDaily = frame.outcome && visit.course.day && visit.verdict.isResult;
  return hasFinishedDaily ? html`<install-offer></install-offer>` : nothing;
}

/** Draws the corner above the board, and the panel under it. */
export function cornerAndPanel(scene: Scene, send: Send): [TemplateResult, TemplateResult] {
  const { visit, frame } = scene;
  const { isRunning, isTicking } = visit.loop;
  const all = placesIn(scene);
  const places = frame.phase === 'over' ? fittedAtEnd(all) : withOptionsButton(scene, all);
  const speed = isRunning && !frame.people ? speedButton(visit.loop) : [];
  // The input guard knows a button by its element, so each phase gets new ones.
  const key = isRunning ? 'running' : frame.phase;
  const corner = keyed(key, buttonsFor(places.corner, isRunning));
  const rows = keyed(key, buttonRows(places, frame.phase, speed));
  return [
    html`${corner}`,
    html`<div class="message" role="status">${message(scene)}</div>
      ${isTicking ? nothing : html`<app-notices></app-notices>`}
      ${visit.hasReceipt ? nothing : captionLines(captions(scene))} ${variantToTry(scene)}
      ${fillsScreen(scene) ? nothing : standing(scene)} ${noteOnStorage(scene)}
      ${controlsOf(scene, send)} ${rows}`,
  ];
}
