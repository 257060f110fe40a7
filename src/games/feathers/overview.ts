// Beyond the finish the board is empty, and shows the whole flight in small.
import { html, type TemplateResult } from 'lit';
import type { Move } from '../../core/game';
import { BIRD_COLUMN, ROWS } from '../bird/rules';
import { routePaths } from './paths';
import { FINISH, type Flight } from './rules/flight';

export function overview(start: Flight, flaps: readonly Move[]): TemplateResult {
  const rows = [start.row, ...routePaths(start, flaps).flatMap((path) => path.rows.slice(1))];
  const flown = rows.map((row, at) => `${BIRD_COLUMN + at} ${row}`);
  const pipes = start.obstacles.map(({ side, column, height }) =>
    side === 'top' ? `M${column} 0v${height - 1}` : `M${column} ${ROWS - 1}v${1 - height}`,
  );
  const stars = (areTaken: boolean): string =>
    start.stars
      .flatMap((row, column) =>
        row !== null && (rows[column - BIRD_COLUMN] === row) === areTaken
          ? `M${column} ${row}h0`
          : [],
      )
      .join('');
  return html`<svg
    class="overview"
    aria-hidden="true"
    viewBox="0 0 ${FINISH} ${ROWS - 1}"
    preserveAspectRatio="none"
  >
    <path class="pipes" d=${pipes.join('')} />
    <path class="missed" d=${stars(false)} />
    <path class="flown" d="M${flown.join('L')}" />
    <path class="taken" d=${stars(true)} />
  </svg>`;
}
