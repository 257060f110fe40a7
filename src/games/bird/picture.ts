import { BIRD_COLUMN, COLUMNS, covers, FLAPS, ROWS, type Sky } from './rules';
import type { Prospect } from './bots/foresight';
import { type Picture, skinOf } from '../../ui/text-grid';
import css from './skin.css?inline';

const digits = FLAPS.map((_, n) => `.safe-${n}{--s${n}:'${n}'}.fatal-${n}{--f${n}:'${n}'}`);
const skin = skinOf(css + digits.join(''));

/** A bird that fell is drawn in the last row. */
export const onBoard = (row: number): number => Math.min(row, ROWS - 1);

/** The air and its obstacles. */
export function skyCells({ obstacles }: Sky): string[] {
  const cells = Array<string>(ROWS * COLUMNS).fill('.air');
  for (const obstacle of obstacles) {
    const { side, height, column } = obstacle;
    const tip = side === 'top' ? height - 1 : ROWS - height;
    for (let row = 0; row < ROWS; row++) {
      if (covers(obstacle, row)) cells[row * COLUMNS + column] = `#pipe ${row === tip ? side : ''}`;
    }
  }
  return cells;
}

export function addBird(cells: string[], { row, outcome }: Sky, column: number): string[] {
  const cell = onBoard(row) * COLUMNS + column;
  // What was hit stays in sight behind the bird.
  return cells.with(
    cell,
    outcome?.winner === null ? `@${cells[cell]!.slice(1)} bird hit` : '@bird',
  );
}

export function skyPicture(sky: Sky, hints: readonly Prospect[], ghosts: readonly Sky[]): Picture {
  const cells = skyCells(sky);
  // Under the top row, flaps can share a landing.
  for (const {
    flap,
    sky: { trail },
    fatal,
  } of hints) {
    const cell = onBoard(trail.at(-1)!) * COLUMNS + BIRD_COLUMN + trail.length - 1;
    const kind = fatal ? 'fatal' : 'safe';
    cells[cell] += ` landing ${kind} ${kind}-${flap}`;
  }
  const withBird = addBird(cells, sky, BIRD_COLUMN);
  for (const { row } of ghosts) withBird[onBoard(row) * COLUMNS + BIRD_COLUMN] += ' ghost';
  return { columns: COLUMNS, cells: withBird, skin };
}
