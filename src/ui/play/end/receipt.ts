// One of the day's puzzles ends on a receipt: the result, the week so far, the friends, and what tomorrow brings.
import { html, nothing, type TemplateResult } from 'lit';
import { rank } from '../../../core/game';
import { dailySetup } from '../../../data/courses';
import { dailyMedal, dayRecord, isPlayed } from '../../../data/dailies';
import { type Day, daysOfWeek, mondayOf, shiftDay, today } from '../../../data/day';
import { isSamePerson } from '../../../data/friends/person';
import {
  dayEntries,
  type Member,
  members,
  PLAYER,
  type Standing,
  standings,
} from '../../../data/friends/table';
import { latestInfo } from '../../../games/catalog';
import type { Visit } from '../../../play/visit';
import type { Scene } from '../../cabinet';
import { dayWords, formatDay } from '../../dates';
import { nameTag } from '../../friends/name-tag';
import { coin, nameOf } from '../../medals';
import { briefDayResult, dayResultWords, pointWords } from '../../result-words';
import { placeInWeek } from '../../standing-words';
import { aimOf } from './award';
import { captions, streakOf } from '../captions';
import { captionLines } from '../parts';
import './receipt.css';

/** Beside the player. */
const FRIENDS_SHOWN = 3;

const row = (name: unknown, value: unknown, look = ''): TemplateResult =>
  html`<p class="leader ${look}"><span>${name}</span> <span>${value}</span></p>`;

function stamp(game: string, day: Day, isThisDay: boolean): TemplateResult {
  const medal = dailyMedal(game, day);
  const wasPlayed = isPlayed(dayRecord(game, day));
  const how = medal ? nameOf(medal) : wasPlayed ? 'played' : 'not played';
  return html`<li
    aria-current=${isThisDay ? 'date' : nothing}
    aria-label="${formatDay(day, { weekday: 'long' })}: ${how}"
    data-sign=${formatDay(day, { weekday: 'narrow' })}
  >
    ${medal ? coin(medal) : html`<i data-sign=${wasPlayed ? 'x' : '.'}></i>`}
  </li>`;
}

/** A run that is better than the day's result, and has come too late to be it, must not seem to be it. */
function dayResultRow({ visit, frame }: Scene): unknown {
  const { game } = visit.loop.cursor;
  const { dayResult } = visit.record;
  if (!dayResult) return nothing;
  const isTooLate = visit.verdict.dayState === 'over' && rank(game, frame.result, dayResult) < 0;
  return row(isTooLate ? 'On the day' : "Day's result", dayResultWords(game, dayResult));
}

/** What points are for. Where there are friends, the place among them says so instead. */
function weekRow(day: Day): unknown {
  if (members()[0]) return nothing;
  const [{ total }] = standings([PLAYER], mondayOf(day)) as [Standing];
  return total ? row('Week', pointWords(total), 'week-total') : nothing;
}

/** A player with no friends sees none of this. */
function friendRows({ run: { game }, ghosts }: Visit, day: Day): unknown {
  const everyone = members();
  const entries = dayEntries(everyone, game, day);
  // A friend who was raced comes first, since a low screen has room for only one.
  const wasRaced = ({ friend }: Member): number =>
    Number(ghosts.some((ghost) => isSamePerson(ghost, friend!)));
  const friends = entries
    .filter(({ member }) => member.friend)
    .sort((a, b) => wasRaced(b.member) - wasRaced(a.member))
    .slice(0, FRIENDS_SHOWN);
  const shown = entries.filter((one) => friends.includes(one) || !one.member.friend);
  const inWeek = placeInWeek(everyone, day);
  if (!friends[0] && !inWeek) return nothing;
  return html`<div>
    ${(friends[0] ? shown : []).map(({ member, result, place }) =>
      row(
        html`${place} ${nameTag(member, member.colour)}`,
        briefDayResult(latestInfo(game), result),
        member.friend && member !== friends[0]!.member ? 'further' : '',
      ),
    )}
    ${inWeek && row('Week', inWeek)}
  </div>`;
}

/** `result` is the run's own, which may be worse than the day's. */
export function receipt(scene: Scene, result: unknown): TemplateResult {
  const { run, course, loop, verdict } = scene.visit;
  const { game } = loop.cursor;
  const { kindName } = game.dailyPuzzle!;
  const day = course.day!;
  const tomorrow = day === today() ? dailySetup(game.id, shiftDay(day, 1)) : undefined;
  const streak = streakOf(scene.visit);
  const aim = aimOf(scene)?.words;
  return html`<div class="receipt paper">
    <p class="card-title">
      <b class="title" aria-hidden="true">${game.title}</b>
      <small><bdi>${dayWords(day)}</bdi>, <span>${kindName(run.options)}</span></small>
    </p>
    <div class="result">${result}</div>
    <div>
      ${dayResultRow(scene)} ${verdict.medal ? row('Medal', nameOf(verdict.medal)) : nothing}
      ${aim && html`<p class="muted next-medal">${aim}</p>`} ${weekRow(day)}
      ${streak ? row('Streak', streak) : nothing} ${captionLines(captions(scene))}
      <ol class="stamps" aria-label="The week">
        ${daysOfWeek(mondayOf(day)).map((one) => stamp(game.id, one, one === day))}
      </ol>
    </div>
    ${friendRows(scene.visit, day)}
    ${tomorrow && html`<p class="muted tomorrow">Tomorrow: ${kindName(tomorrow.options)}</p>`}
  </div>`;
}
