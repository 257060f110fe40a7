// One game's line under the calendar: what happened on the chosen day, and the ways to that game.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameInfo } from '../../core/game';
import type { CourseRecord } from '../../data/course-records';
import { bestRunOfDay, dailyMedal, dayRecord, hasBestRun } from '../../data/dailies';
import { type Day, today } from '../../data/day';
import { latestInfo } from '../../games/catalog';
import { addressOf, resultAddress } from '../../play/address';
import { raceOwn } from '../../play/run-links';
import { spokenCoin } from '../medals';
import { dayResultLine } from '../result-words';
import { figureWords } from './words';

function whatHappened(game: GameInfo, record: CourseRecord): string[] {
  const { best, dayResult, firstTry, isClosed, onTheDay } = record;
  if (!best && !dayResult) {
    if (isClosed) return ['A way was shown, no result'];
    return [onTheDay ? 'Begun, no result' : 'Not played'];
  }
  const bestWords = best && figureWords(game, best);
  const firstWords = firstTry && !firstTry.run?.includes('&help=') && figureWords(game, firstTry);
  const isTheDays = dayResult?.points && bestWords === figureWords(game, dayResult);
  return [
    dayResult && dayResultLine(game, dayResult),
    bestWords && !isTheDays && `Best: ${bestWords}`,
    firstWords && `First try: ${firstWords}`,
  ].flatMap((line) => line || []);
}

const link = (address: string, seen: string, spoken: string): TemplateResult =>
  html`<a class="button" href=${address}
    ><span>${seen} <span class="spoken">${spoken}</span></span></a
  >`;

export function dayRow(day: Day, id: string): TemplateResult {
  const game = latestInfo(id);
  const record = dayRecord(id, day);
  const medal = dailyMedal(id, day);
  const rival = record.best?.score && day === today() ? bestRunOfDay(id, day) : undefined;
  return html`<div class="row">
    <p>
      ${game.title} ${spokenCoin(medal)}
      ${whatHappened(game, record).map((line) => html`<small>${line}</small> `)}
    </p>
    <div class="buttons">
      ${hasBestRun(id, day) ? link(resultAddress(id, day), 'Result', `of ${game.title}`) : nothing}
      ${rival ? link(raceOwn(rival), 'Race', `your best in ${game.title}`) : nothing}
      ${link(addressOf(id, { daily: day }), 'Play', game.title)}
    </div>
  </div>`;
}
