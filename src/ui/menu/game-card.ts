import { html, nothing, type TemplateResult } from 'lit';
import { addressOf } from '../../play/address';
import { bestScore } from '../../play/records';
import { lastOptions, savedRun } from '../../play/saves';
import { goTo, goToNewGame } from '../navigation';
import type { Card } from './cards';

export function gameCard({ game, title, blurb, preview, ways }: Card): TemplateResult {
  const address = `#/${game.id}`;
  const saved = savedRun(game, 'own').read();
  const challenge = savedRun(game, 'challenge').read();
  const best = bestScore(game, lastOptions(game));
  const wayButtons = Object.entries(ways?.(lastOptions(game)) ?? {}).map(
    ([label, options]) =>
      html`<button @click=${() => goTo(addressOf(game.id, { options, seed: null }))}>
        ${label}
      </button>`,
  );
  const standing = [saved && `Score ${saved.score}`, best > 0 && `Best ${best}`].filter(Boolean);

  return html`<li class="card">
    <div class="preview">${preview}</div>
    <div class="about">
      <h2 id=${game.id}><a href=${address}>${title}</a></h2>
      <p class="muted">${blurb}</p>
      <p class="good standing">${standing.map((figure) => html`<span>${figure}</span> `)}</p>
    </div>
    <div class="buttons" role="group" aria-labelledby=${game.id} ?hidden=${!saved && !challenge}>
      ${
        saved
          ? html`<button class="good" @click=${() => goTo(address)}>Continue</button>
              <button @click=${() => goToNewGame(address)}>New game</button>`
          : nothing
      }
      ${
        challenge
          ? html`<a class="button" href=${addressOf(game.id, challenge.run)}
              >Challenge, score ${challenge.score}</a
            >`
          : nothing
      }
    </div>
    ${ways ? html`<div class="buttons">${wayButtons}</div>` : nothing}
  </li>`;
}
