import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Game } from '../../core/game';
import { optionsText } from '../../core/options';
import { type BestRun, bestRuns } from '../../play/records';
import { tallyAgainst } from '../../play/tallies';
import { PageElement } from '../element';
import { ownTally } from '../../games/duel/words';
import { type Card, CARDS } from '../menu/cards';
import { replay } from '../replay/links';
import { page } from './page';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function row(game: Game, { run, score, date }: BestRun): TemplateResult {
  return html`<li class="row">
    <b>${score}</b> <small>${dates.format(date)}</small>
    <button @click=${() => replay(game, run)}>Replay</button>
  </li>`;
}

/** One list for each set of options that the game has been played with. */
function lists({ game, title }: Card): TemplateResult[] {
  const runs = bestRuns(game);
  const sets = [...new Set(runs.map(({ run }) => optionsText(run.options)))].sort();
  return sets.map(
    (set) =>
      html`<h2>${title} <small>${set.replaceAll('=', ' ').replaceAll('&', ', ')}</small></h2>
        <ol class="sheet">
          ${runs.filter(({ run }) => optionsText(run.options) === set).map((best) => row(game, best))}
        </ol>`,
  );
}

function tallies({ game, title }: Card): TemplateResult[] {
  const rows = (game.options.rival?.values ?? []).flatMap((level) => {
    const tally = tallyAgainst(game, level).read();
    return tally ? html`<li class="row">${level} <small>${ownTally(tally)}</small></li>` : [];
  });
  if (rows.length === 0) return [];
  return [
    html`<h2>${title} <small>against the computer</small></h2>
      <ul class="sheet">
        ${rows}
      </ul>`,
  ];
}

@customElement('records-screen')
export class RecordsScreen extends PageElement {
  protected override render(): TemplateResult {
    const all = CARDS.flatMap((card) => [...lists(card), ...tallies(card)]);
    const none = html`<p class="muted">Finish a game, and your five best runs will stand here.</p>`;
    return page('Best runs', all.length > 0 ? all : none);
  }
}
