// What is said of a run that is over: its cause, its result, and what it has earned.
import { html, nothing, type TemplateResult } from 'lit';
import { hasBest, rank, type Result } from '../../../core/game';
import { isSameVariant } from '../../../data/choices';
import { friendsRuns } from '../../../data/friends/table';
import { recordLists } from '../../../data/records';
import { hasPassed, targetOf } from '../../../play/targets';
import type { Visit } from '../../../play/visit';
import type { GameEnd, Scene } from '../../cabinet';
import { differingOptions } from '../../result-words';
import { whoPlayed } from '../../words';
import { resultLines } from '../parts';
import { award } from './award';
import { raceResult } from './race-result';
import { receipt } from './receipt';

const NOT_SAVED = 'This result was not saved: storage is full or blocked.';

/** A best is one among runs with the same options, so those are named if other options hold a better one. */
function newBestWords({ session, course, run, loop }: Visit, result: Result): string {
  // A contest's best can come with a loss, beside which no figure stands.
  if (course.results === 'tally') return `New best ${loop.cursor.game.measure}: ${result.score}`;
  const lists =
    session.isFresh && course.results === 'records' ? recordLists(run.game).values() : [];
  const rival = [...lists]
    .map(([best]) => best!)
    .find(
      (best) =>
        best.run.version === run.version &&
        isSameVariant(loop.cursor.game, best.run.options, run.options) &&
        best.run.options.level === run.options.level &&
        rank(loop.cursor.game, best, result) < 0,
    );
  if (!rival) return 'New best';
  return `New best with ${differingOptions(run, rival.run)}`;
}

function praise({ visit, frame }: Scene): string | undefined {
  const { ending, best, run, loop, ghosts } = visit;
  if (ending?.isNewBest && best?.score === frame.score) return newBestWords(visit, frame.result);
  const target = targetOf(visit);
  if (!target || frame.people !== 1 || ghosts.length > 0) return undefined;
  const hasLostContest = !hasBest(loop.cursor.game, run.options) && frame.outcome?.winner !== 0;
  return hasPassed(visit, target) && !hasLostContest ? `You beat ${target.score}` : undefined;
}

export function endMessage(scene: Scene): TemplateResult {
  const { cabinet, visit, frame } = scene;
  const outcome = frame.outcome!;
  const tally = visit.tallyAgainstComputer ?? visit.tally;
  const end: GameEnd = { ...frame, outcome, tally, who: whoPlayed(visit.run, true) };
  const { hasReceipt } = visit;
  const words = praise(scene);
  // On a receipt, a finish needs no words beside its result.
  const cause = hasReceipt && outcome.winner === 0 ? undefined : cabinet.words.cause(end);
  // On a receipt, the friends' results tell how a race went.
  const race =
    hasReceipt && friendsRuns(visit.run, visit.course.day!)[0] ? undefined : raceResult(scene);
  const result = html`${cause && html`<p class="muted cause">${cause}</p>`}
    ${resultLines(cabinet.words, end)}
    <div class="awards">
      ${race && html`<p class="race-result">${hasReceipt ? race.briefly : race.inFull}</p>`}
      ${words && html`<p class=${hasReceipt ? 'good' : 'new-best'}>${words}</p>`}
      ${hasReceipt ? nothing : award(scene)}
    </div>`;
  return html`${hasReceipt ? receipt(scene, result) : result}
  ${visit.ending?.isStored === false ? html`<p class="warning">${NOT_SAVED}</p>` : nothing}`;
}
