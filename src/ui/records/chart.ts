// A game's latest scores as bars, with the same in words.
import { html, nothing, type TemplateResult } from 'lit';
import { rank, type Terms } from '../../core/game';
import type { Score } from '../../data/history';

const SHOWN = 20;
/** Fewer scores than this say nothing about a trend. */
const FOR_A_TREND = 4;

export const optionWords = (text: string): string =>
  text.replaceAll('=', ' ').replaceAll('&', ', ');

const mean = (scores: readonly number[]): number =>
  Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);

/** Compares the later half of the scores with the half before it. */
export function trend(game: Terms, scores: readonly number[]): string {
  if (scores.length < FOR_A_TREND) return 'A few more games will show a trend.';
  const half = Math.floor(scores.length / 2);
  const [now, before] = [mean(scores.slice(-half)), mean(scores.slice(-2 * half, -half))];
  const lately = `Your last ${half} average ${now}`;
  if (now === before) return `${lately}, as before.`;
  return `${lately}, ${rank(game, now, before) < 0 ? 'up' : 'down'} from ${before}.`;
}

/** Scores with other options cannot be compared, so it shows those played like the latest. */
export function chart(game: Terms, recent: readonly Score[]): TemplateResult | typeof nothing {
  const options = recent.at(-1)?.options;
  if (options === undefined) return nothing;
  const scores = recent
    .filter((one) => one.options === options)
    .map(({ score }) => score)
    .slice(-SHOWN);
  const top = Math.max(...scores);
  const bar = (score: number): TemplateResult =>
    html`<i .style=${`height:${(100 * score) / (top || 1)}%`}></i>`;
  return html`<figure>
    <div class="chart" role="img" data-top=${top} aria-label="Oldest first: ${scores.join(', ')}">
      ${scores.map(bar)}
    </div>
    <figcaption>${trend(game, scores)} <small>${optionWords(options)}</small></figcaption>
  </figure>`;
}
