// The friends' part of the day's card. A player with no friends sees none of it.
import { html, nothing } from 'lit';
import type { Day } from '../../data/day';
import { dayEntries, members } from '../../data/friends/table';
import { latestInfo } from '../../games/catalog';
import { nameTag } from '../friends/name-tag';
import { briefDayResult } from '../result-words';
import { placeInWeek, placeOnDay } from '../standing-words';

const FRIENDS_SHOWN = 3;

export function cardFriends(game: string, day: Day): unknown {
  const everyone = members();
  if (everyone.length === 0) return nothing;
  const onDay = placeOnDay(everyone, game, day);
  const inWeek = placeInWeek(everyone, day);
  const places = [onDay && `Puzzle: ${onDay}.`, inWeek && `Week: ${inWeek}.`].filter(Boolean);
  const others = dayEntries(everyone.slice(1), game, day).slice(0, FRIENDS_SHOWN);
  return html`<div class="card-friends">
    <p>${places.join(' ')}</p>
    <ul>
      ${others.map(
        ({ member, result }) =>
          html`<li>
            ${nameTag(member, member.colour)} ${briefDayResult(latestInfo(game), result)}
          </li>`,
      )}
    </ul>
  </div>`;
}
