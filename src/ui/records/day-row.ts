// One game's line under the calendar: what happened on the chosen day, and the ways to that game.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameInfo } from '../../core/game';
import type { CourseRecord } from '../../data/course-record';
import { dayResult } from '../../data/dailies';
import { type Day, today } from '../../data/day';
import { dailyMedal } from '../../data/medals';
import { latestInfo } from '../../games/catalog';
import { addressOf, resultAddress } from '../../play/address';
import { keptResult } from '../../play/day-result';
import { raceOwn } from '../../play/run-links';
import { spokenCoin } from '../medals';
import { dailyWords } from './words';

function whatHappened(game: GameInfo, record: CourseRecord | undefined): string[] {
  if (!record) return ['Not played'];
  const { best, first, hasResult, hasEndedWithHelp, isRouteSeen } = record;
  if (!hasResult) {
    if (hasEndedWithHelp) return ['Played with help'];
    return [isRouteSeen ? 'Route seen, no result' : 'Begun, no result'];
  }
  const bestWords = dailyWords(game, best);
  const firstWords = first && dailyWords(game, first);
  if (bestWords === firstWords) return [`First try: ${bestWords}`];
  return [`Best: ${bestWords}`, ...(firstWords ? [`First try: ${firstWords}`] : [])];
}

const link = (address: string, seen: string, spoken: string, isLikeliest = false): TemplateResult =>
  html`<a class="button ${isLikeliest ? 'primary' : ''}" href=${address}
    ><span>${seen} <span class="spoken">${spoken}</span></span></a
  >`;

export function dayRow(day: Day, id: string): TemplateResult {
  const game = latestInfo(id);
  const record = dayResult(id, day);
  const medal = dailyMedal(id, day);
  const kept = keptResult(id, day)?.run;
  const canRace = kept && !kept.help && record?.best.score && day === today();
  return html`<div class="row">
    <p>
      ${game.title} ${spokenCoin(medal)}
      ${whatHappened(game, record).map((line) => html`<small>${line}</small> `)}
    </p>
    <div class="buttons">
      ${kept && link(resultAddress(id, day), 'Result', `of ${game.title}`, Boolean(game.dailyPuzzle))}
      ${canRace ? link(raceOwn(kept), 'Race', `your best in ${game.title}`) : nothing}
      ${link(addressOf(id, { daily: day }), 'Play', game.title)}
    </div>
  </div>`;
}
