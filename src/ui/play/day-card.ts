// One of the day's puzzles ends on a card: the result once, the week so far, and what tomorrow brings.
import { html, nothing, type TemplateResult } from 'lit';
import { weekdayOf } from '../../core/week';
import { dailySetup, dayResult } from '../../data/dailies';
import { dayOfSetup } from '../../data/daily-setups';
import { type Day, shiftDay, today } from '../../data/day';
import { dailyMedal } from '../../data/medals';
import type { Visit } from '../../play/visit';
import { dayWords, formatDay } from '../dates';
import { nameOf } from '../medals';
import { cardFriends } from './card-friends';
import './day-card.css';

export const isDayCard = ({ mode, loop }: Visit): boolean =>
  mode.kind === 'daily' && loop.phase === 'over' && loop.cursor.game.dailyPuzzle !== undefined;

/** The card's title replaces the figures, which would tell the result a second time. */
export function cardTitle({ run, loop }: Visit): TemplateResult {
  const { title, dailyPuzzle } = loop.cursor.game;
  return html`<p class="card-title">
    <b aria-hidden="true">${title}</b>
    <small
      ><bdi>${dayWords(dayOfSetup(run)!)}</bdi>,
      <span>${dailyPuzzle!.kindName(run.options)}</span></small
    >
  </p>`;
}

function stamp(game: string, day: Day, isThisDay: boolean): TemplateResult {
  const medal = dailyMedal(game, day);
  const isPlayed = dayResult(game, day) !== undefined;
  const how = medal ? nameOf(medal) : isPlayed ? 'played' : 'not played';
  return html`<li
    class=${medal ? `stamped m${medal}` : isPlayed ? 'played' : ''}
    aria-current=${isThisDay ? 'date' : nothing}
    aria-label="${formatDay(day, { weekday: 'long' })}: ${how}"
    data-letter=${formatDay(day, { weekday: 'narrow' })}
  ></li>`;
}

export function weekAndTomorrow({ run, loop }: Visit): TemplateResult {
  const day = dayOfSetup(run)!;
  const week = Array.from({ length: 7 }, (_, weekday) => shiftDay(day, weekday - weekdayOf(day)));
  const tomorrow = day === today() ? dailySetup(run.game, shiftDay(day, 1)) : undefined;
  const kind = tomorrow && loop.cursor.game.dailyPuzzle!.kindName(tomorrow.options);
  return html`<div class="week">
    ${cardFriends(run.game, day)}
    <ol class="stamps" aria-label="The week">
      ${week.map((one) => stamp(run.game, one, one === day))}
    </ol>
    ${kind ? html`<p class="muted">Tomorrow: ${kind}</p>` : nothing}
  </div>`;
}
