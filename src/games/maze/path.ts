// The order in which the built-in levels are listed and follow one another.

export interface Chapter {
  readonly title: string;
  readonly levels: readonly number[];
}

/** One for each thing on the board. Its first level teaches that thing, and the rest are puzzles about it. */
export const CHAPTERS: readonly Chapter[] = [
  { title: 'Room to grow', levels: [1, 43, 44, 36, 45, 33, 41, 46, 32, 39] },
  { title: 'Round the edge', levels: [7, 47, 48, 49, 50] },
  { title: 'One way', levels: [13, 51, 52, 35, 53] },
  { title: 'Portals', levels: [19, 54, 55, 38, 56] },
  { title: 'Plates and gates', levels: [31, 57, 34, 58, 37, 59, 40, 60, 42] },
];

const numbers = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const PLAIN: Chapter = {
  title: 'Plain levels',
  levels: numbers(1, 24).filter((level) => CHAPTERS.every(({ levels }) => !levels.includes(level))),
};

export const ENDLESS: Chapter = { title: 'Endless', levels: numbers(25, 30) };

/** Endless levels follow one another, and so do those with an exit. */
export function levelAfter(level: number): number | undefined {
  const path = ENDLESS.levels.includes(level)
    ? ENDLESS.levels
    : [...CHAPTERS, PLAIN].flatMap(({ levels }) => levels);
  return path[path.indexOf(level) + 1];
}
