// The tables of the Friends screen.
import { html, nothing, type TemplateResult } from 'lit';
import { POINTS_AT_PAR } from '../../core/day-result';
import { counted } from '../../core/plural';
import { type Day, daysOfWeek, today } from '../../data/day';
import {
  type Member,
  resultOfMember,
  type Standing,
  standings,
  weeksWon,
  winnersOf,
} from '../../data/friends/table';
import { DAILY_PUZZLES, latestInfo } from '../../games/catalog';
import { addressOf } from '../../play/address';
import { dayWords, formatDay } from '../dates';
import { briefDayResult, timeWords } from '../result-words';
import { nameTag } from './name-tag';

const FULL_DAY = POINTS_AT_PAR * DAILY_PUZZLES.length;

const nameCell = (member: Member): TemplateResult =>
  html`<th scope="row">${nameTag(member, member.colour)}</th>`;

const NOT_PLAYED = html`<td class="muted" aria-label="not played">.</td>`;

/** The time is shown where it decides between equal points. */
function tieBreak({ total, seconds }: Standing, rows: readonly Standing[]): unknown {
  const isTied = total > 0 && rows.filter((row) => row.total === total).length > 1;
  return isTied && seconds !== undefined
    ? html` <small class="tie-break">in ${timeWords(seconds)}</small>`
    : nothing;
}

export const weekTable = (rows: readonly Standing[], monday: Day): TemplateResult =>
  html`<table class="points" aria-label="Points">
    <tr>
      <td></td>
      ${daysOfWeek(monday).map(
        (day) =>
          html`<th scope="col" aria-label=${formatDay(day, { weekday: 'long' })}>
            ${formatDay(day, { weekday: 'narrow' })}
          </th>`,
      )}
      <th scope="col">all</th>
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${nameCell(row.member)}
          ${row.days.map((points) =>
            points === undefined
              ? NOT_PLAYED
              : html`<td class=${points === FULL_DAY ? 'full' : ''}>${points}</td>`,
          )}
          <td>${row.total}${tieBreak(row, rows)}</td>
        </tr>`,
    )}
  </table>`;

/** The results of one day, of those who have played. Today's also offers the player what is left. */
export function dayTable(everyone: readonly Member[], day: Day): TemplateResult {
  const isOpen = (member: Member): boolean => !member.friend && day === today();
  const hasPlayed = (member: Member): boolean =>
    DAILY_PUZZLES.some((game) => resultOfMember(member, game, day));
  function cell(member: Member, game: string): TemplateResult {
    const result = resultOfMember(member, game, day);
    if (result) return html`<td>${briefDayResult(latestInfo(game), result)}</td>`;
    if (!isOpen(member)) return NOT_PLAYED;
    return html`<td><a class="good" href=${addressOf(game, { daily: day })}>Play</a></td>`;
  }
  const rows = everyone.filter((member) => isOpen(member) || hasPlayed(member));
  if (rows.length === 0) return html`<p class="muted">No results are kept of this day.</p>`;
  return html`<table class="results" aria-label=${dayWords(day)}>
    <tr>
      <td></td>
      ${DAILY_PUZZLES.map((game) => html`<th scope="col">${latestInfo(game).title}</th>`)}
    </tr>
    ${rows.map(
      (member) =>
        html`<tr>
          ${nameCell(member)} ${DAILY_PUZZLES.map((game) => cell(member, game))}
        </tr>`,
    )}
  </table>`;
}

export const winsTable = (everyone: readonly Member[], mondays: readonly Day[]): TemplateResult =>
  html`<table class="results wins" aria-label="Weeks won">
    ${weeksWon(everyone, mondays).map(
      ({ member, weeks }) =>
        html`<tr>
          ${nameCell(member)}
          <td>${counted(weeks, 'week', 'weeks')}</td>
        </tr>`,
    )}
  </table>`;

/** Who won a week, and with how many points. */
export function winners(everyone: readonly Member[], monday: Day): unknown {
  const first = winnersOf(standings(everyone, monday));
  if (!first[0]) return nothing;
  const names = first.map(({ member }, at) => html`${at > 0 ? ', ' : ''}<bdi>${member.name}</bdi>`);
  return html`${names} won with ${first[0].total}`;
}
