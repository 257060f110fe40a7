// What the player is playing for: the way to the next medal, and at the end the one that was earned.
import { html, nothing } from 'lit';
import { type Medal, medalFor } from '../../core/medals';
import { readInOneGo } from '../../data/collection';
import { achievementIn } from '../../data/medals';
import { comparableBest, hidesGhosts } from '../../play/targets';
import type { Loop } from '../../play/loop';
import { bestGhost } from '../../play/ghost';
import type { Visit } from '../../play/visit';
import type { Aim, Scene } from '../cabinet';
import { fourCoins, medalWon, nameOf } from '../medals';
import './aim.css';
import { isDayCard } from './day-card';
import { leadWords } from './race-words';

/** An arcade game has one set of medals. A day, a level or a puzzle's course has a set of its own. */
function medalOwned(visit: Visit): Medal {
  const { game, run } = visit.loop.cursor;
  if (visit.session.isFresh && !game.dailyPuzzle)
    return readInOneGo(() => achievementIn(game.id).medal);
  const best = comparableBest(visit);
  // A drawn level's best is stored without its par.
  return best?.score ? medalFor(game, run.options, { ...best, par: visit.loop.frame.par }) : 0;
}

/** Finding the owned medal reads all of a game's results, so it is done once for each run. */
const ownedBefore = new WeakMap<Loop, Medal>();

function owned(visit: Visit): Medal {
  if (!ownedBefore.has(visit.loop)) ownedBefore.set(visit.loop, medalOwned(visit));
  return ownedBefore.get(visit.loop)!;
}

/** Undefined where a run can earn no medal. Against the computer, medals go by the number of wins. */
function aimOf({ cabinet, visit, frame }: Scene): Aim | undefined {
  const { run, game } = visit.loop.cursor;
  if (visit.verdict.earnsMedal) return cabinet.words.aim(game, run.options, frame, owned(visit));
  const wins = visit.tallyAgainstComputer?.[0];
  if (wins === undefined) return undefined;
  return cabinet.words.aim(game, run.options, { ...frame, result: { score: wins } }, owned(visit));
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
  const remaining = cabinet.words.remaining(frame.view);
  // Even a lead would hint at a hidden ghost's route.
  if (ghost && !hidesGhosts(visit)) {
    const isRace = visit.course.results !== 'none';
    return isRace ? { words: leadWords(cabinet.words, frame, ghost), look: 'gap' } : undefined;
  }
  if (remaining) return { words: remaining, look: '' };
  const aim = aimOf(scene);
  if (!aim) return undefined;
  const medal = Math.max(aim.medal, owned(visit));
  return { words: aim.words ?? `${nameOf(medal)} medal`, look: '', aim: { ...aim, medal } };
}

export function drawTrack({ words, look, aim }: Track): unknown {
  const coins =
    aim &&
    html`<span class="coins" .style=${`--position:${aim.position}`}>${fourCoins(aim.medal)}</span>`;
  return html`<p class="track ${look}">${coins} ${words}</p>`;
}

export function award(scene: Scene): unknown {
  const { visit, frame } = scene;
  const aim = aimOf(scene);
  if (!aim) return nothing;
  const hasBeatenComputer = visit.tallyAgainstComputer && frame.outcome?.winner === 0;
  return html`${medalWon(hasBeatenComputer ? aim.medal : visit.verdict.medal)}
  ${aim.words && !isDayCard(visit) ? html`<p class="muted">${aim.words}</p>` : nothing}`;
}
