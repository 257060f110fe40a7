// Where a head can get to, if its body were never in the way and every gate were open.
import { headOf, type Snake } from '../../snakes/rules/body';
import { type Cell, DIRECTIONS, opposite } from '../../snakes/rules/grid';
import { ALL_OPEN, beyond, isWall } from '../../snakes/rules/board';
import { type Board, EXIT } from '../../snakes/rules/glyphs';

/** A cell and a heading in one number. The heading matters, since a snake cannot turn back. */
type Pose = number;

export const cellOf = (pose: Pose): Cell => pose >> 2;

function posesAfter(board: Board, pose: Pose): Pose[] {
  const poses: Pose[] = [];
  if (board.cells[cellOf(pose)] === EXIT) return poses;
  for (const way of DIRECTIONS) {
    const cell = beyond(board, cellOf(pose), way);
    if (way !== opposite(pose & 3) && !isWall(board, cell, way, ALL_OPEN))
      poses.push(cell * 4 + way);
  }
  return poses;
}

export function posesInReach(board: Board, snake: Snake): Pose[] {
  const poses = [headOf(snake) * 4 + snake.heading];
  const isSeen = new Uint8Array(board.cells.length * 4);
  isSeen[poses[0]!] = 1;
  for (const pose of poses) {
    for (const next of posesAfter(board, pose)) {
      if (!isSeen[next]) poses.push(next);
      isSeen[next] = 1;
    }
  }
  return poses;
}

/**
 * For each pose in reach, how many of its next steps let the head go on for ever. Dead ends are
 * struck out from their tips.
 */
export function countEndlessWays(board: Board, snake: Snake): number[] {
  const ways = Array<number>(board.cells.length * 4).fill(0);
  const before = ways.map((): Pose[] => []);
  const poses = posesInReach(board, snake);
  for (const pose of poses) {
    for (const next of posesAfter(board, pose)) {
      ways[pose]!++;
      before[next]!.push(pose);
    }
  }
  const dead = poses.filter((pose) => ways[pose] === 0);
  for (const pose of dead)
    for (const earlier of before[pose]!) if (--ways[earlier]! === 0) dead.push(earlier);
  return ways;
}
