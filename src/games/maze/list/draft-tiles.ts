import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { medalFor } from '../../../core/medals';
import type { Best } from '../../../data/bests';
import { lastOptions } from '../../../data/choices';
import { storeChanged } from '../../../data/store';
import { Effect, watch } from '../../../ui/controllers/effect';
import { LightElement } from '../../../ui/element';
import { levelLastUsed, tile } from '../../../ui/pages/levels';
import { latestInfo } from '../../catalog';
import { draftAt, editorAt, NEW_DRAFT } from '../addresses';
import { workAfterPaint } from '../after-paint';
import { allDrafts, bestOnLevel, type Draft } from '../drafts';
import { knownVerdict, parIn, verdictOn } from '../drawn-par';
import { info } from '../info';
import { isEndless, problemsOf } from '../rules/level';
import { boardIn, type NamedBoard } from '../rules/text';
import { NO_NAME } from '../words';
import './draft-tiles.css';
import { thumbnail } from './thumbnail';

/** A large board is slow to check and to draw, so only the latest drafts are listed at first. */
let draftsShown = 5;
const MORE_DRAFTS = 25;

function read(text: string): { board?: NamedBoard; playable?: NamedBoard } {
  const board = boardIn(text);
  return board && problemsOf(board).length === 0 ? { board, playable: board } : { board };
}

function draftTile(stored: Draft, best: Best | undefined): TemplateResult {
  const { board, playable } = read(stored.text);
  const game = latestInfo(info.id);
  const verdict = playable && knownVerdict(playable);
  const par = parIn(verdict);
  const figures = [...(best ? [`Best ${best.score}`] : []), ...(par ? [`Par ${par}`] : [])];
  const unplayed = verdict?.kind === 'impossible' ? ['Impossible'] : ['No result', 'yet'];
  const status = playable ? unplayed : ['Draft'];
  return tile({
    id: stored.id,
    address: playable ? draftAt(stored.id, isEndless(playable)) : editorAt(stored.id),
    picture: board && thumbnail(board),
    name: board?.name || NO_NAME,
    figures: figures.length > 0 ? figures : status,
    medal: best && par ? medalFor(game, {}, { ...best, par }) : 0,
  });
}

/** The player's own levels, and the way to draw another. */
@customElement('draft-tiles')
export class DraftTiles extends LightElement {
  private drafts: readonly Draft[] = [];
  private shown: readonly Draft[] = [];
  /** The texts whose tiles have all that the solver can tell. */
  private readonly solved = new Set<string>();

  constructor() {
    super();
    watch(this, () => storeChanged);
    new Effect(
      this,
      () => this.shown.find(({ text }) => !this.solved.has(text))?.text,
      (text, signal) => {
        if (text !== undefined) void workAfterPaint(signal, () => this.solve(text, signal));
      },
    );
  }

  private async solve(text: string, signal: AbortSignal): Promise<void> {
    const { playable } = read(text);
    if (playable && !isEndless(playable)) await verdictOn(playable, { signal });
    this.solved.add(text);
    this.requestUpdate();
  }

  private async showMore(): Promise<void> {
    const firstNew = draftsShown;
    draftsShown += MORE_DRAFTS;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelectorAll<HTMLElement>('[data-level]')[firstNew]?.focus();
  }

  protected override willUpdate(): void {
    this.drafts = allDrafts();
    const lastUsed = this.drafts.findIndex(({ id }) => id === levelLastUsed());
    draftsShown = Math.max(draftsShown, lastUsed + 1);
    this.shown = this.drafts.slice(0, draftsShown);
  }

  protected override render(): TemplateResult {
    const { pace } = lastOptions(latestInfo(info.id));
    const tiles = this.shown.map((one) => {
      const best = bestOnLevel(one.text);
      const shown = [one.id, one.text, best?.score, pace, this.solved.has(one.text)];
      return guard(shown, () => draftTile(one, best));
    });
    const rest = this.drafts.length - tiles.length;
    return html`<ul class="levels">
      ${tiles}
      ${rest > 0 ? html`<li><button class="bare" @click=${this.showMore}>${Math.min(rest, MORE_DRAFTS)} more</button></li>` : nothing}
      <li><a class="new" href=${editorAt(NEW_DRAFT)}>Draw a level</a></li>
    </ul>`;
  }
}
