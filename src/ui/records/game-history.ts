// One game's part of the records: its medals, how often and how well it was played, its best runs.
import { html, nothing, type TemplateResult } from 'lit';
import type { Result, GameInfo } from '../../core/game';
import { MEDAL_NAMES, medalFor } from '../../core/medals';
import { variantOf, variantsOf } from '../../core/options';
import { counted } from '../../core/plural';
import { entry } from '../../data/collection';
import { courseRecords } from '../../data/course-records';
import { daysPlayed, summaryOfDays } from '../../data/dailies';
import { dayAt } from '../../data/day';
import { hasAnyEnded } from '../../data/ended';
import { gamesPlayed, recentScores } from '../../data/history';
import { opponentsOf } from '../../data/medals';
import { type BestRun, recordLists } from '../../data/records';
import { tallyAgainst } from '../../data/tallies';
import { infoOf, latestInfo } from '../../games/catalog';
import { raceOwn } from '../../play/run-links';
import { dayWords } from '../dates';
import type { Card, Listing } from '../listing';
import { nameOf, spokenCoin } from '../medals';
import { emit } from '../navigation';
import { replay } from '../sharing';
import { capitalised, ownTally } from '../result-words';
import { chart } from './chart';
import { figureWords, optionWords } from './words';

/** With more lists than this, each is folded. */
const OPEN_LISTS = 3;

/** The lists that the player has unfolded stay so, for when they come back from a replay. */
const unfolded = new Set<string>();

function noteFold(name: string, { target }: Event): void {
  if ((target as HTMLDetailsElement).open) unfolded.add(name);
  else unfolded.delete(name);
}

const localDay = (time: number): string =>
  dayAt(time - new Date(time).getTimezoneOffset() * 60_000);

function runRow(best: BestRun, place: number): TemplateResult {
  const { run, date } = best;
  const game = infoOf(run);
  // An arcade board is among the records only if it was a fresh one.
  const showReplay = ({ target }: Event): void =>
    replay(run, true, (to) => emit(target!, 'navigate', to));
  return html`<li class="row">
    <p>
      <strong>${capitalised(figureWords(game, best))}</strong>
      ${spokenCoin(medalFor(game, run.options, best))}
      <small><bdi>${dayWords(localDay(date))}</bdi></small>
    </p>
    ${place === 0 ? html`<button data-go=${raceOwn(run)}>Race</button>` : nothing}
    <button @click=${showReplay}>Replay</button>
  </li>`;
}

/** One list for each set of options that the game has been played with. */
function bestRuns(game: GameInfo): TemplateResult[] {
  const bySet = recordLists(game.id);
  const sets = [...bySet.keys()].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return sets.map((set) => {
    const runs = bySet.get(set)!;
    const name = optionWords(game, set);
    const list = html`<ol>
      ${runs.map((record, place) => runRow(record, place))}
    </ol>`;
    return sets.length > OPEN_LISTS
      ? html`<details
          ?open=${unfolded.has(game.id + set)}
          @toggle=${(event: Event) => noteFold(game.id + set, event)}
        >
          <summary>${name} <small>${capitalised(figureWords(game, runs[0]!))}</small></summary>
          ${list}
        </details>`
      : html`<h3>Best runs <small>${name}</small></h3>
          ${list}`;
  });
}

function ladder(game: GameInfo, { contest }: Card): TemplateResult[] {
  return [...opponentsOf(game)].map(([opponent, options]) => {
    const { name, character } = contest!.opponents[opponent]!;
    const tally = tallyAgainst(game, opponent);
    return html`<div class="row rung">
      <h3>${name} ${spokenCoin(medalFor(game, options, { score: tally[0] }))}</h3>
      <small>${tally.some(Boolean) ? ownTally(tally) : 'Not played yet'}</small>
      <p class="muted">${character}</p>
    </div>`;
  });
}

function whyNoGames(game: GameInfo): string {
  // Version 1.1.0 counted no runs on drawn levels.
  if (entry(courseRecords, game.id, 'drawn').read()) return 'Played on drawn levels.';
  if (hasAnyEnded(game.id)) return 'Played only with help so far.';
  return daysPlayed([game.id]).size > 0 ? 'No run has a score yet.' : 'Not played yet.';
}

function summary(game: GameInfo, daily: Result): TemplateResult {
  const played = gamesPlayed(game.id);
  if (played === 0) return html`<p>${whyNoGames(game)}</p>`;
  return html`<p>${counted(played, 'run', 'runs')} played</p>
    ${daily.score > 0 ? html`<p>Best daily: ${figureWords(game, daily)}</p>` : nothing}`;
}

function prizes(game: GameInfo, { contest }: Card): string[] {
  return [...opponentsOf(game)].flatMap(([opponent, options]) =>
    [...new Set(game.medals(options))].map((wins) => {
      const medal = nameOf(medalFor(game, options, { score: wins }));
      return `${medal} for ${wins > 1 ? `${wins} wins` : 'a win'} against ${contest!.opponents[opponent]!.name}`;
    }),
  );
}

/** What earns the medals, with a line for each. */
function medalLines(game: GameInfo, card: Card): readonly string[] {
  if (card.medalRules) return card.medalRules;
  if (card.contest) return prizes(game, card);
  return variantsOf(game.options).flatMap((options) => {
    const variant = variantOf(game.options, options);
    const heading = variant ? `In ${variant}:` : options.size && `On the ${options.size} board:`;
    const lines = game
      .medals(options)
      .map((score, at) => `${MEDAL_NAMES[at]} at ${game.measure} ${score}`);
    return heading ? [heading, ...lines] : lines;
  });
}

export function gameHistory({ id, card }: Listing): TemplateResult {
  const game = latestInfo(id);
  return html`<section class=${card.ink}>
    <div class="rule"><h2>${game.title}</h2></div>
    ${summary(game, summaryOfDays(game).best)}
    ${gamesPlayed(game.id) > 0 && !game.takesLevel ? chart(game, recentScores(game.id)) : nothing}
    ${bestRuns(game)} ${ladder(game, card)}
    <details class="medal-rules">
      <summary>Medals <span class="spoken">of ${game.title}</span></summary>
      ${medalLines(game, card).map((line) => html`<p>${line}</p>`)}
    </details>
  </section>`;
}
