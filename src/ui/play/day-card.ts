// One of the day's puzzles ends on a card: the result once, the week so far, and what tomorrow brings.
import { html, nothing, type TemplateResult } from 'lit';
import { dailySetup } from '../../data/courses';
import { dailyMedal, dayRecord, isPlayed } from '../../data/dailies';
import { type Day, daysOfWeek, mondayOf, shiftDay, today } from '../../data/day';
import type { Visit } from '../../play/visit';
import { dayWords, formatDay } from '../dates';
import { nameOf } from '../medals';
import { cardFriends } from './card-friends';
import './day-card.css';

export const isDayCard = ({ session, verdict, loop }: Visit): boolean =>
  loop.phase === 'over' && session.purpose === 'play' && verdict.dayState !== undefined;

/** The card's title replaces the figures, which would tell the result a second time. */
export function cardTitle({ run, course, loop }: Visit): TemplateResult {
  const { title, dailyPuzzle } = loop.cursor.game;
  return html`<p class="card-title">
    <b aria-hidden="true">${title}</b>
    <small
      ><bdi>${dayWords(course.day!)}</bdi>,
      <span>${dailyPuzzle!.kindName(run.options)}</span></small
    >
  </p>`;
}

function stamp(game: string, day: Day, isThisDay: boolean): TemplateResult {
  const medal = dailyMedal(game, day);
  const wasPlayed = isPlayed(dayRecord(game, day));
  const how = medal ? nameOf(medal) : wasPlayed ? 'played' : 'not played';
  return html`<li
    class=${medal ? `stamped m${medal}` : wasPlayed ? 'played' : ''}
    aria-current=${isThisDay ? 'date' : nothing}
    aria-label="${formatDay(day, { weekday: 'long' })}: ${how}"
    data-letter=${formatDay(day, { weekday: 'narrow' })}
  ></li>`;
}

export function weekAndTomorrow({ run, course, loop }: Visit): TemplateResult {
  const day = course.day!;
  const week = daysOfWeek(mondayOf(day));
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
