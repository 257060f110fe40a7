// What a link from outside shows before it plays anything. It may be someone's first sight of the app.
import { html, type TemplateResult } from 'lit';
import { hasBest, rank, type Result } from '../../core/game';
import type { Run } from '../../core/run';
import { bestOn } from '../../data/bests';
import { courseOf } from '../../data/courses';
import { isolated } from '../../data/friends/names';
import { infoOf, titleOf } from '../../games/catalog';
import type { Cabinet } from '../cabinet';
import { resultWords } from '../result-words';

export const invitationTitle = (run: Run): TemplateResult =>
  html`<div class="brand">
    <h1 class="title">${titleOf(run.game)}</h1>
    <small>in ASCII Arcade, games in text</small>
  </div>`;

export function invitationWords(run: Run, sender: string): string {
  const name = isolated(sender);
  if (hasBest(infoOf(run), run.options)) return `Can you beat ${name || 'this run'}?`;
  return name ? `Play the same board as ${name}` : 'Play the same board';
}

/** The player's own best on the same course and who is ahead, as when a friend sends a run back. */
export function ownBest(run: Run, theirs: Result): string[] {
  const game = infoOf(run);
  const best = bestOn(courseOf(run), run);
  if (!best) return [];
  const order = rank(game, best, theirs);
  const winner = order === 0 ? 'A tie' : order < 0 ? 'You beat this run' : 'This run beats yours';
  return [`Your best here: ${resultWords(game, best)}`, winner];
}

export const howToPlay = ({ words, input }: Cabinet, start: unknown, run: Run): TemplateResult =>
  html`<p class="how-to muted">${words.goal(start, run.options)} ${input.howTo}</p>`;
