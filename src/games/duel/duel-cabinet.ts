import { html, nothing, type TemplateResult } from 'lit';
import type { Seat, Tally } from '../../core/game';
import type { Arena } from '../snakes/rules/arena';
import { goalOf } from './rules';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Point } from '../../input/stroke';
import { settings } from '../../data/settings';
import type { Frame } from '../../play/frame';
import { byDevice } from '../../ui/by-device';
import type { Cabinet, Send } from '../../ui/cabinet';
import { ownTally } from '../../ui/result-words';
import { lengthStat } from '../snakes/length';
import { arenaBoard } from '../snakes/picture';
import { BLOCKED, pad, soloSteering, steerBySwipes } from '../snakes/steering';
import './duel.css';
import './pads.css';
import { RIVALS, rivalAfter } from './ladder';
import { info } from './info';
import { NAMES, sharedTally, whoWon, why } from './words';

/** Green owns the bottom or the left half of the screen, Blue the top or the right. */
function ownerOf({ x, y }: Point): Seat {
  const isBlue = innerWidth > innerHeight ? x > innerWidth / 2 : y < innerHeight / 2;
  return isBlue ? 1 : 0;
}

function prompt(
  { phase, ready, count, outcome, view, hasLearned }: Frame<Arena>,
  seat: Seat,
): unknown {
  // The panel faces Green. Across a phone that lies flat, Blue needs its news too.
  const forBlue = (news: string): unknown =>
    seat === 1 ? html`<span class="across" aria-hidden="true" data-news=${news}></span>` : nothing;
  if (outcome) return forBlue(`${whoWon(outcome)}\n${why(outcome, goalOf(view.size))}`);
  if (phase === 'paused') return forBlue('Paused');
  if (phase === 'countdown') return forBlue(String(count));
  if (phase === 'ready' && ready[seat]) return 'Ready';
  if (view.snakes[seat]!.standing) return BLOCKED;
  if (settings().pad) return phase === 'ready' ? 'Tap when ready' : nothing;
  if (hasLearned[seat]) return nothing;
  return html`${byDevice('Swipe here', seat === 0 ? 'WASD' : 'Arrows', `D-pad ${seat + 1}`)}
  ${phase === 'ready' ? 'when ready' : nothing}`;
}

const ROUNDS = info.roundsToWin!;

const rounds = (won: number): TemplateResult =>
  html`<span class="rounds" role="img" aria-label="${won} of ${ROUNDS} rounds won"
    >${Array.from({ length: ROUNDS }, (_, round) => html`<i class=${round < won ? 'on' : ''}></i>`)}</span
  >`;

function seatArea(frame: Frame<Arena>, seat: Seat, send: Send, won?: number): TemplateResult {
  const { pad: hasPad } = settings();
  const isResting = frame.phase === 'paused' || frame.phase === 'over';
  return html`<div class="seat ${NAMES[seat].toLowerCase()}" ?data-pad=${hasPad}>
    <div class="side">
      ${lengthStat(NAMES[seat], frame.view.snakes[seat]!)}${won === undefined ? nothing : rounds(won)}
    </div>
    <p>${prompt(frame, seat)}</p>
    ${hasPad && !isResting ? pad(seat, send) : nothing}
  </div>`;
}

function stats(frame: Frame<Arena>, send: Send, tally?: Tally): TemplateResult {
  if (frame.people === 2)
    return html`${seatArea(frame, 0, send, tally?.[0])}${seatArea(frame, 1, send, tally?.[1])}`;
  return html`${frame.view.snakes.map((snake, seat) => lengthStat(NAMES[seat]!, snake))}`;
}

export const duelCabinet: Cabinet<Arena> = {
  aspect: () => 1,
  keys: { ...bindKeys(0, WASD), ...bindKeys(1, ARROWS) },
  caption({ run, loop, tally }) {
    const { rival = '' } = run.options;
    if (!RIVALS[rival]) return undefined;
    // At the end the result has the standing.
    const hasStanding = tally.some(Boolean) && loop.phase !== 'over' && loop.hasPeople;
    return `Against ${RIVALS[rival].name} (computer, ${rival})${hasStanding ? `. ${ownTally(tally)}` : ''}`;
  },
  goal({ view }, { rival }) {
    const [opponent, goal] = [RIVALS[rival!], goalOf(view.size)];
    return opponent
      ? `${opponent.name}: ${opponent.character} You are Green. First to length ${goal} wins.`
      : `First to ${ROUNDS} rounds. Length ${goal} wins one; head-on, the longer does.`;
  },
  board: arenaBoard,
  stats,
  narrate: ({ view }) =>
    view.snakes
      .map(({ links, owed }, seat) => `${NAMES[seat]} to ${links.length + owed}`)
      .join(', '),
  controls: (frame, send) => (frame.people === 2 ? html`` : soloSteering.controls(frame, send)),
  advice: (frame) => (frame.people === 2 ? undefined : soloSteering.advice!(frame)),
  listen: steerBySwipes(ownerOf),
  sounds: soloSteering.sounds,
  animations: soloSteering.animations,
  verdict: ({ outcome, view, who }) => why(outcome, goalOf(view.size), who),
  result({ outcome, tally, people, who }) {
    const isMatchWon = people === 2 && Math.max(tally[0], tally[1]) >= ROUNDS;
    const headline = whoWon(outcome, who) + (isMatchWon ? ' the match' : '');
    return html`<p class="headline">${headline}</p>
      ${tally.some(Boolean) ? html`<p>${people === 1 ? ownTally(tally) : sharedTally(tally)}</p>` : nothing}`;
  },
  brief: ({ outcome }) =>
    outcome ? ['a win', 'a loss', 'a draw'][outcome.winner ?? 2]! : 'no result',
  boast({ outcome }, { options }) {
    const rival = RIVALS[options.rival!];
    const against = rival ? ` against ${rival.name} (computer, ${options.rival})` : '';
    if (!outcome) return [`An unfinished game${against}`];
    return [
      rival ? ['A win', 'A loss', 'A draw'][outcome.winner ?? 2]! + against : whoWon(outcome),
    ];
  },
  next(options) {
    const rival = rivalAfter(options.rival!);
    return rival
      ? { label: `Next: ${RIVALS[rival]!.name}`, options: { ...options, rival } }
      : undefined;
  },
};
