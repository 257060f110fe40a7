// What the player is playing for: the way to the next medal, and at the end the one that was earned.
import { html, nothing } from 'lit';
import { hasBest } from '../../core/game';
import { bestGhost } from '../../play/race';
import type { Aim, Scene } from '../cabinet';
import { fourCoins, medalWon, nameOf } from '../medals';
import './aim.css';
import { leadWords } from './race-words';
import { standingOf } from './standing';

/** Undefined where a run can earn no medal. Against the computer, medals go by the number of wins. */
function aimOf({ cabinet, visit, frame }: Scene): Aim | undefined {
  const { run, game } = visit.loop.cursor;
  if (run.help) return undefined;
  if (hasBest(game, run.options)) return cabinet.words.aim(game, run.options, frame);
  const wins = standingOf(visit)?.[0];
  if (wins === undefined) return undefined;
  return cabinet.words.aim(game, run.options, { ...frame, result: { score: wins } });
}

/** The line under the board during a run. Only the way to a medal has coins. */
export interface Track {
  readonly words: string;
  readonly look: 'gap' | '';
  readonly aim?: Aim;
}

export function trackOf(scene: Scene): Track | undefined {
  const { cabinet, visit, frame } = scene;
  const ghost = bestGhost(visit.ghosts);
  if (ghost) {
    const isRace = hasBest(visit.loop.cursor.game, visit.run.options);
    return isRace ? { words: leadWords(cabinet.words, frame, ghost), look: 'gap' } : undefined;
  }
  const remaining = cabinet.words.remaining(frame.view);
  if (remaining) return { words: remaining, look: '' };
  const aim = aimOf(scene);
  return aim && { words: aim.words ?? `${nameOf(aim.medal)} medal`, look: '', aim };
}

export function drawTrack({ words, look, aim }: Track): unknown {
  const coins =
    aim &&
    html`<span class="coins" .style=${`--position:${aim.position}`}>${fourCoins(aim.medal)}</span>`;
  return html`<p class="track ${look}">${coins} ${words}</p>`;
}

export function award(scene: Scene): unknown {
  const { visit, frame } = scene;
  // In a race that sets no record, a medal that is not kept would only mislead.
  const aim = visit.mode.kind === 'challenge' && visit.ghosts[0] ? undefined : aimOf(scene);
  if (!aim) return nothing;
  const hasLost = standingOf(visit) && frame.outcome?.winner !== 0;
  return html`${medalWon(hasLost ? 0 : aim.medal)}
  ${aim.words && html`<p class="muted">${aim.words}</p>`}`;
}
