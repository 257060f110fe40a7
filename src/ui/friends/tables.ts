// The tables of the Friends screen.
import { html, nothing, type TemplateResult } from 'lit';
import { type Day, shiftDay, today } from '../../data/day';
import { tryOf } from '../../data/friends/person';
import { type Member, type Standing, standings } from '../../data/friends/table';
import { DAILY_PUZZLES, latestInfo } from '../../games/catalog';
import { addressOf } from '../../play/address';
import { dayWords, formatDay } from '../dates';
import { tryWords } from '../result-words';

const FULL_DAY = 6;

const nameOf = ({ name, colour }: Member): TemplateResult =>
  html`<th scope="row"><bdi class="colour-${colour}">${name}</bdi></th>`;

const NOT_PLAYED = html`<td class="muted" aria-label="not played">.</td>`;

export const daysOfWeek = (monday: Day): Day[] =>
  Array.from({ length: 7 }, (_, weekday) => shiftDay(monday, weekday));

export const weekTable = (rows: readonly Standing[], monday: Day): TemplateResult =>
  html`<table class="sheet points" aria-label="Points">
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
      ({ member, days, total }) =>
        html`<tr>
          ${nameOf(member)}
          ${days.map((points) =>
            points === undefined
              ? NOT_PLAYED
              : html`<td class=${points === FULL_DAY ? 'full' : ''}>${points}</td>`,
          )}
          <td>${total}</td>
        </tr>`,
    )}
  </table>`;

/** The first tries of one day, of those who have played. Today's also offers the player what is left. */
export function dayTable(everyone: readonly Member[], day: Day): TemplateResult {
  const isOpen = (member: Member): boolean => !member.friend && day === today();
  const hasPlayed = ({ person }: Member): boolean =>
    DAILY_PUZZLES.some((game) => tryOf(person, game, day));
  function cell(member: Member, game: string): TemplateResult {
    const first = tryOf(member.person, game, day);
    if (first) return html`<td>${tryWords(latestInfo(game), first)}</td>`;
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
          ${nameOf(member)} ${DAILY_PUZZLES.map((game) => cell(member, game))}
        </tr>`,
    )}
  </table>`;
}

/** Who won a week, and with how many points. */
export function winners(everyone: readonly Member[], monday: Day): unknown {
  const first = standings(everyone, monday).filter(({ place, total }) => place === 1 && total > 0);
  if (!first[0]) return nothing;
  const names = first.map(({ member }, at) => html`${at > 0 ? ', ' : ''}<bdi>${member.name}</bdi>`);
  return html`${names} won with ${first[0].total}`;
}
