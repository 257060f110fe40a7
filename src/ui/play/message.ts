// The contents of the play screen's live region. What is seen there is also spoken.
import { html, nothing, type TemplateResult } from 'lit';
import { hasBest, type Outcome, rank, type Result } from '../../core/game';
import { isSameVariant } from '../../data/choices';
import { friendsRuns } from '../../data/friends/table';
import { recordLists } from '../../data/records';
import { isAtStake } from '../../play/judge';
import { hasPassed, isAhead, targetOf } from '../../play/targets';
import type { Visit } from '../../play/visit';
import type { GameEnd, Scene } from '../cabinet';
import { differingOptions } from '../result-words';
import { whoPlayed } from '../words';
import { award } from './award';
import { resultLines } from './parts';
import { raceResult } from './race-words';
import { receipt } from './receipt';

const VEILED = 'Time breaks a tie, so a pause hides the board.';
const NOT_SAVED = 'This result was not saved: storage is full or blocked.';

/** A best is one among runs with the same options, so those are named if other options hold a better one. */
function newBestWords({ session, course, run, loop }: Visit, result: Result): string {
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

function endMessage(scene: Scene, outcome: Outcome): TemplateResult {
  const { cabinet, visit, frame } = scene;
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

/** What is said during a run. It is plain text, so that a step can tell whether it has changed. */
export interface News {
  readonly spoken: string;
  readonly advice: string | undefined;
  readonly lead: string | undefined;
}

export const newsOf = ({ cabinet, visit, frame }: Scene): News => ({
  spoken: cabinet.words.narrate(frame),
  advice: cabinet.words.advice(frame),
  lead: isAhead(visit) ? `Past ${targetOf(visit)?.score ?? 'your best'}` : undefined,
});

/** The day's time stands still in a pause, so the board must not be there to think about. */
export const isVeiled = ({ visit, frame }: Scene): boolean =>
  frame.phase === 'paused' && isAtStake(visit.verdict.dayState);

export function message(scene: Scene): unknown {
  const { cabinet, visit, frame } = scene;
  const { phase, outcome, count } = frame;
  if (outcome) return endMessage(scene, outcome);
  if (phase === 'countdown') return html`<p class="count">${count}</p>`;
  const move = phase === 'ready' ? 'first' : 'next';
  const loss =
    visit.replaces &&
    `Your ${move} move replaces your saved ${cabinet.words.savedRun(visit.replaces)}.`;
  const warning = loss && html`<p class="goal warning">${loss}</p>`;
  if (phase === 'paused')
    return html`<p class="headline">Paused</p>
      ${isVeiled(scene) ? html`<p class="muted">${VEILED}</p>` : nothing} ${warning}`;
  if (frame.people === 0) return nothing;

  const { spoken, advice, lead } = newsOf(scene);
  const narration = html`<p class="spoken">${spoken}</p>`;
  if (phase === 'playing') {
    const news = advice
      ? html`<p class="advice">${advice}</p>`
      : lead && html`<p class="spoken">${lead}</p>`;
    return html`${news}${narration}`;
  }
  const intro = visit.hasEndedElsewhere
    ? html`<p class="goal warning">Your run has ended in another tab.</p>`
    : html`<p class="goal">${cabinet.words.goal(frame.view, visit.run.options)}</p>`;
  return html`${intro}${warning}${narration}`;
}
