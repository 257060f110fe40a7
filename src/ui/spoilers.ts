import { html } from 'lit';
import type { Setup } from '../core/run';
import { hasSeenRoute } from '../data/courses';
import { hasSecretRoute } from '../games/catalog';
import { showDialog } from './dialog';

const WARNING = 'After this, any try at this course is assisted and earns no medal.';

/** Calls `show`, which gives away a route through a course. For a puzzle, the player is asked first. */
export function afterWarning(setup: Setup, show: () => void): void {
  if (!hasSecretRoute(setup) || hasSeenRoute(setup)) return show();
  const agree = (): void => {
    dialog.close();
    show();
  };
  const dialog = showDialog(
    WARNING,
    html`<button class="primary" @click=${agree}>Show me</button>`,
  );
}
