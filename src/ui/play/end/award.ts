// The medal that a run has earned, and what the next one takes.
import { html, nothing } from 'lit';
import { type Medal, medalFor } from '../../../core/medals';
import { readInOneGo } from '../../../data/collection';
import { achievementIn } from '../../../data/medals';
import { comparableBest } from '../../../play/targets';
import type { Loop } from '../../../play/loop';
import type { Visit } from '../../../play/visit';
import type { Aim, Scene } from '../../cabinet';
import { medalWon } from '../../medals';

/** An arcade game has one set of medals. A day, a level or a puzzle's course has a set of its own. */
function medalOwned(visit: Visit): Medal {
  const { game, run } = visit.loop.cursor;
  if (visit.session.isFresh && !game.dailyPuzzle)
    return readInOneGo(() => achievementIn(game.id, game.variant).medal);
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
export function aimOf({ cabinet, visit, frame }: Scene): Aim | undefined {
  const { run, game } = visit.loop.cursor;
  if (visit.verdict.earnsMedal) return cabinet.words.aim(game, run.options, frame, owned(visit));
  const wins = visit.tallyAgainstComputer?.[0];
  if (wins === undefined) return undefined;
  return cabinet.words.aim(game, run.options, { ...frame, result: { score: wins } }, owned(visit));
}

export function award(scene: Scene): unknown {
  const { visit, frame } = scene;
  const aim = aimOf(scene);
  if (!aim) return nothing;
  const hasBeatenComputer = visit.tallyAgainstComputer && frame.outcome?.winner === 0;
  return html`${medalWon(hasBeatenComputer ? aim.medal : visit.verdict.medal)}
  ${aim.words ? html`<p class="muted">${aim.words}</p>` : nothing}`;
}
