/** Clockwise from up. These numbers are the moves of every game that is steered. */
export type Direction = number;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS: readonly Direction[] = [UP, RIGHT, DOWN, LEFT];

export const opposite = (direction: Direction): Direction => direction ^ 2;
