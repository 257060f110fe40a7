// What the player is playing for: the way to the next medal, and at the end the one that was earned.
import { html, nothing, type TemplateResult } from 'lit';
import { type Headway, headway } from '../../core/medals';
import { hasBest } from '../../data/records';
import type { Visit } from '../../play/visit';
import { coin, fourCoins, nameOf } from '../medals';
import './goal.css';

type Goal = Headway & { readonly words?: string };

/** Undefined where a run can earn no medal. */
function goalOf({ mode, run, loop, tally, result }: Visit): Goal | undefined {
  const { game, state } = loop.cursor;
  const isContest = !hasBest(game, run.options);
  if (run.help || (isContest && !(mode.standing && game.opponent?.(run.options)))) return undefined;
  const par = game.par?.(state);
  const way = headway(game, run.options, { score: isContest ? tally[0] : result.score, par });
  // A course gives its medals at the finish.
  const isOpen = par !== result.par;
  if (isOpen && (!way.next || game.outcome(state)))
    return { ...way, medal: 0, words: `Finish for ${nameOf(way.medal)}` };
  if (!way.next) return way;
  const { lacking, medal } = way.next;
  const wins = lacking === 1 ? 'A win' : `${lacking} more wins`;
  const words = `${isContest ? wins : `${lacking} more`} for ${nameOf(medal)}`;
  return { ...way, medal: isOpen ? 0 : way.medal, words };
}

export function medalTrack(visit: Visit): TemplateResult | typeof nothing {
  const goal = goalOf(visit);
  if (!goal) return nothing;
  return html`<p class="track">
    <span class="coins" .style=${`--position:${goal.position}`}>${fourCoins(goal.medal)}</span>
    ${goal.words ?? `${nameOf(goal.medal)} medal`}
  </p>`;
}

export const medalWon = (medal: number): TemplateResult | typeof nothing =>
  medal ? html`<p class="won">${coin(medal)} ${nameOf(medal)} medal</p>` : nothing;

export function award(visit: Visit): TemplateResult | typeof nothing {
  const goal = goalOf(visit);
  if (!goal) return nothing;
  const { game, state } = visit.loop.cursor;
  const hasLost = !hasBest(game, visit.run.options) && game.outcome(state)?.winner !== 0;
  return html`${medalWon(hasLost ? 0 : goal.medal)}
  ${goal.words ? html`<p class="muted">${goal.words}</p>` : nothing}`;
}
