// The first tries at the daily puzzles, as a table of weekdays.
import { html, nothing, type TemplateResult } from 'lit';
import { shiftDay } from '../../data/day';
import { FIRST_WEEK } from '../../core/week';
import { firstTriesByWeekday } from '../../data/first-tries';
import { DAILY_PUZZLES, titleOf } from '../../games/catalog';
import { formatDay } from '../dates';

/** Only tries that were all at par read as 100%. */
const percentOf = (share: number): number =>
  share < 1 ? Math.min(99, Math.round(100 * share)) : 100;

function cell(share: number | undefined): TemplateResult {
  if (share === undefined)
    return html`<td class="muted">
      <span aria-hidden="true">-</span><span class="spoken">None</span>
    </td>`;
  const percent = `${percentOf(share)}%`;
  return html`<td><i .style=${`--share:${percent}`}></i>${percent}</td>`;
}

/** The week starts on Monday, as that of the puzzles does. */
export function firstTries(): unknown {
  const weeks = DAILY_PUZZLES.map(firstTriesByWeekday);
  if (weeks.flat().every((share) => share === undefined)) return nothing;
  const row = (_: unknown, weekday: number): TemplateResult =>
    html`<tr>
      <th scope="row">${formatDay(shiftDay(FIRST_WEEK, weekday), { weekday: 'short' })}</th>
      ${weeks.map((week) => cell(week[weekday]))}
    </tr>`;
  return html`<section class="sheet">
    <header><h2>First tries</h2></header>
    <p>How close to par, on average</p>
    <table class="first-tries">
      <tr>
        <th scope="col"><span class="spoken">Weekday</span></th>
        ${DAILY_PUZZLES.map((id) => html`<th scope="col">${titleOf(id)}</th>`)}
      </tr>
      ${weeks[0]!.map(row)}
    </table>
  </section>`;
}
