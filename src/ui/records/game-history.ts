// One game's part of the records: its medals, how often and how well it was played, its best runs.
import { html, nothing, type TemplateResult } from 'lit';
import type { Result, GameInfo } from '../../core/game';
import { type Medal, MEDAL_NAMES, medalFor } from '../../core/medals';
import { withDefaults } from '../../core/options';
import { summaryOfDays } from '../../data/dailies';
import { hasAnyEnded } from '../../data/ended';
import { gamesPlayed } from '../../data/games-played';
import { recentScores } from '../../data/history';
import { type Achievement, opponentsOf } from '../../data/medals';
import { type BestRun, recordLists } from '../../data/records';
import { tallyAgainst } from '../../data/tallies';
import { infoOf, latestInfo } from '../../games/catalog';
import { raceOwn } from '../../play/run-links';
import type { Card, Listing } from '../listing';
import { nameOf } from '../medals';
import { medalRow, spokenCoin } from '../menu/medal-rows';
import { emit } from '../navigation';
import { replay } from '../sharing';
import { isCrash, ownTally, resultWords } from '../result-words';
import { chart, optionWords } from './chart';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** With more lists than this, each is folded. */
const OPEN_LISTS = 3;

/** The lists that the player has unfolded stay so, for when they come back from a replay. */
const unfolded = new Set<string>();

function noteFold(name: string, { target }: Event): void {
  if ((target as HTMLDetailsElement).open) unfolded.add(name);
  else unfolded.delete(name);
}

const coinIfAny = (medal: Medal): unknown => (medal ? spokenCoin(medal) : nothing);

function runRow(best: BestRun, place: number): TemplateResult {
  const { run, score, par, date } = best;
  return html`<li class="row">
    <b>${score}</b> ${coinIfAny(medalFor(infoOf(run), run.options, best))}
    <small
      >${isCrash(infoOf(run), best) ? 'Crashed, ' : par ? `Par ${par}, ` : ''}<bdi
        >${dates.format(date)}</bdi
      ></small
    >
    ${place === 0 ? html`<button data-go=${raceOwn(run)}>Race</button>` : nothing}
    <button @click=${({ target }: Event) => replay(run, (to) => emit(target!, 'navigate', to))}>
      Replay
    </button>
  </li>`;
}

/** One list for each set of options that the game has been played with. */
function bestRuns(game: GameInfo): TemplateResult[] {
  const bySet = recordLists(game.id);
  const sets = [...bySet.keys()].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return sets.map((set) => {
    const runs = bySet.get(set)!;
    const list = html`<ol>
      ${runs.map((record, place) => runRow(record, place))}
    </ol>`;
    return sets.length > OPEN_LISTS
      ? html`<details
          ?open=${unfolded.has(game.id + set)}
          @toggle=${(event: Event) => noteFold(game.id + set, event)}
        >
          <summary>Best ${runs[0]!.score}: ${optionWords(set)}</summary>
          ${list}
        </details>`
      : html`<h3>Best runs${set && `: ${optionWords(set)}`}</h3>
          ${list}`;
  });
}

function ladder(game: GameInfo, { contest }: Card): TemplateResult[] {
  return [...opponentsOf(game)].map(([opponent, options]) => {
    const { name, character } = contest!.opponents[opponent]!;
    const tally = tallyAgainst(game, opponent);
    const prizes = [...new Set(game.medals(options))].map(
      (wins) =>
        `${wins > 1 ? `${wins} wins earn` : 'A win earns'} ${nameOf(medalFor(game, options, { score: wins }))}.`,
    );
    return html`<div class="row rung">
      <h3>${name}, ${opponent} ${coinIfAny(medalFor(game, options, { score: tally[0] }))}</h3>
      <small>${tally.some(Boolean) ? ownTally(tally) : 'Not yet met'}</small>
      <p class="muted">${character} ${prizes.join(' ')}</p>
    </div>`;
  });
}

function whyNoGames(game: GameInfo): string {
  if (hasAnyEnded(game.id)) return 'Played only with help so far.';
  return summaryOfDays(game).onTheDay.length > 0 ? 'No game has a score yet.' : 'Not played yet.';
}

function summary(game: GameInfo, daily: Result): string {
  const played = gamesPlayed(game.id);
  if (played === 0) return whyNoGames(game);
  const games = `${played.toLocaleString('en')} ${played > 1 ? 'games' : 'game'} played`;
  return daily.score > 0 ? `${games}, best daily ${resultWords(game, daily)}` : games;
}

function marks(game: GameInfo): string {
  const [scores, hasSizes] = [game.medals(withDefaults(game.options)), 'size' in game.options];
  const list = scores.map((score, at) => `${MEDAL_NAMES[at]} ${score}`).join(', ');
  return list && `${list}${hasSizes ? ' on the usual board' : ''}.`;
}

export function gameHistory(
  { id, card }: Listing,
  { medal, bestDaily }: Achievement,
): TemplateResult {
  const game = latestInfo(id);
  return html`<section class="sheet">
    <header>
      <h2>${game.title}</h2>
      ${medalRow(medal)}
    </header>
    <p>${summary(game, bestDaily)}</p>
    <p class="muted">${card.medalRules ?? marks(game)}</p>
    ${gamesPlayed(game.id) > 0 && !game.takesLevel ? chart(game, recentScores(game.id)) : nothing}
    ${bestRuns(game)} ${ladder(game, card)}
  </section>`;
}
