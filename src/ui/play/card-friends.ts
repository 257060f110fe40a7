// The friends' part of the day's card. A player with no friends sees none of it.
import { html, nothing } from 'lit';
import { type Day, today } from '../../data/day';
import { tryOf } from '../../data/friends/person';
import { dayEntries, members } from '../../data/friends/table';
import { latestInfo } from '../../games/catalog';
import { tryWords } from '../result-words';
import { placeInWeek, placeOnDay } from '../standing-words';

const FRIENDS_SHOWN = 3;

export function cardFriends(game: string, day: Day): unknown {
  const everyone = members();
  if (everyone.length === 0) return nothing;
  const onDay = placeOnDay(everyone, game, day);
  const inWeek = placeInWeek(everyone, day);
  const isLate = day < today() && !tryOf(everyone[0]!.person, game, day);
  const places = isLate
    ? ['A past day gives no points.']
    : [onDay && `Puzzle: ${onDay}.`, inWeek && `Week: ${inWeek}.`].filter(Boolean);
  const others = dayEntries(everyone.slice(1), game, day).slice(0, FRIENDS_SHOWN);
  return html`<div class="card-friends">
    <p>${places.join(' ')}</p>
    <ul>
      ${others.map(
        ({ member, first }) =>
          html`<li>
            <bdi class="colour-${member.colour}">${member.name}</bdi>
            ${tryWords(latestInfo(game), first)}
          </li>`,
      )}
    </ul>
  </div>`;
}
