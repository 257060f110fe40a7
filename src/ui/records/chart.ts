// A game's latest scores as bars.
import { html, type TemplateResult } from 'lit';
import { versionIn } from '../../core/setup-names';
import { type GameInfo, isMatch } from '../../core/game';
import { type Options, sameOptions } from '../../core/options';
import type { Score } from '../../data/history';
import { capitalised } from '../result-words';
import { optionsIn, optionWords } from './words';

const SHOWN = 20;

const optionsOf = ({ options }: Score): Options => optionsIn(options);

/** A game between two friends is nobody's own, and a level's score follows from the level. */
const isOwn = (game: GameInfo, score: Score): boolean =>
  !isMatch(game, optionsOf(score)) && !optionsOf(score).level;

/** A score from before the game had some option was made with that option's default. */
const isLike = (game: GameInfo, a: Score, b: Score): boolean =>
  versionIn(a.options) === versionIn(b.options) &&
  sameOptions(game.options, optionsOf(a), optionsOf(b));

/** Scores with other options cannot be compared, so the chart shows those played like the latest. */
export function chart(game: GameInfo, recent: readonly Score[]): TemplateResult {
  const latest = recent.findLast((one) => isOwn(game, one));
  if (!latest) return html`<p class="muted">Your next scores will be drawn here.</p>`;
  const scores = recent
    .filter((one) => isLike(game, one, latest))
    .map(({ score }) => score)
    .slice(-SHOWN);
  const top = Math.max(...scores);
  const bar = (score: number): TemplateResult =>
    html`<i .style=${`height:${(100 * score) / (top || 1)}%`}></i>`;
  return html`<figure>
    <div
      class="chart"
      role="img"
      data-top="${capitalised(game.measure)} ${top}"
      aria-label="Oldest first: ${scores.join(', ')}"
    >
      ${scores.map(bar)}
    </div>
    <figcaption>Your latest scores <small>${optionWords(game, latest.options)}</small></figcaption>
  </figure>`;
}
