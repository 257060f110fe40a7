import { BIRD_COLUMN, type Obstacle, ROWS, type Sky } from './rules';

const COLUMNS_TOLD = 2;

function gap(obstacles: readonly Obstacle[], column: number): string {
  const heightAt = (side: string): number =>
    obstacles.find((obstacle) => obstacle.column === column && obstacle.side === side)?.height ?? 0;
  return `In ${column - BIRD_COLUMN}, gap ${heightAt('bottom') + 1} to ${ROWS - heightAt('top')}.`;
}

export const heightOf = (row: number): number => ROWS - row;

/** The board in a few words: `Height 6. In 7, gap 1 to 7. In 9, gap 4 to 10.` */
export function narrate({ row, obstacles }: Sky): string {
  const ahead = [...new Set(obstacles.map(({ column }) => column))]
    .filter((column) => column > BIRD_COLUMN)
    .sort((a, b) => a - b)
    .slice(0, COLUMNS_TOLD);
  return `Height ${heightOf(row)}. ${ahead.map((column) => gap(obstacles, column)).join(' ')}`;
}

export const LEGEND = 'Heights run from 1 to 10. "In 7" means 7 columns ahead.';
