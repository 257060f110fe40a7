import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../core/game';
import type { Options } from '../../core/options';
import { addressOf } from '../../play/address';
import { dayOf, today } from '../../play/day';
import { bestScore } from '../../play/records';
import { chosenOptions, lastOptions, savedRun } from '../../play/saves';
import { goTo, goToNewGame } from '../navigation';
import type { Card } from './cards';

/** Links back to an unfinished daily game or challenge. */
function otherRuns(game: Game): TemplateResult[] {
  return (['daily', 'challenge'] as const).flatMap((slot) => {
    const save = savedRun(game, slot).read();
    if (!save) return [];
    const daily = slot === 'daily' ? dayOf(save.run.seed) : undefined;
    const address = addressOf(game.id, { ...save.run, beat: save.beat, daily });
    const name = !daily ? 'Challenge' : daily === today() ? 'Daily' : `Daily of ${daily}`;
    return html`<a class="button" href=${address}>${name}, score ${save.score}</a>`;
  });
}

function playWith(game: Game, options: Options): void {
  chosenOptions(game).write(options);
  goTo(addressOf(game.id, { options, seed: null }));
}

export function gameCard({ game, title, blurb, preview, ways }: Card): TemplateResult {
  const address = `#/${game.id}`;
  const saved = savedRun(game, 'own').read();
  const others = otherRuns(game);
  const best = bestScore(game, lastOptions(game));
  const wayButtons = Object.entries(ways?.(lastOptions(game)) ?? {}).map(
    ([label, options]) => html`<button @click=${() => playWith(game, options)}>${label}</button>`,
  );
  const standing = [saved && `Score ${saved.score}`, best > 0 && `Best ${best}`].filter(Boolean);

  return html`<li class="card">
    <div class="preview">${preview}</div>
    <div class="about">
      <h2 id=${game.id}><a href=${address}>${title}</a></h2>
      <p class="muted">${blurb}</p>
      <p class="good standing">${standing.map((figure) => html`<span>${figure}</span> `)}</p>
    </div>
    <div
      class="buttons"
      role="group"
      aria-labelledby=${game.id}
      ?hidden=${!saved && others.length === 0}
    >
      ${
        saved
          ? html`<button class="good" @click=${() => goTo(address)}>Continue</button>
              <button @click=${() => goToNewGame(address)}>New game</button>`
          : nothing
      }
      ${others}
    </div>
    ${ways ? html`<div class="buttons ways">${wayButtons}</div>` : nothing}
  </li>`;
}
