const WALL = '#'.repeat(80);
const OPEN = `#${'.'.repeat(78)}#`;
const PILLARS = `#${'.#'.repeat(38)}..#`;
const BOARD = [
  WALL,
  `#o@${'.'.repeat(75)}$#`,
  ...Array.from({ length: 37 }, (_, row) => (row % 2 ? OPEN : PILLARS)),
  WALL,
].join('\n');

/** Open floor with so much food that the solver spends its whole budget. */
export const TOO_OPEN = [
  WALL,
  `#o@${'.'.repeat(75)}$#`,
  ...Array.from({ length: 37 }, (_, row) => {
    const column = 1 + ((row * 29) % 78);
    return row % 2 ? OPEN : `${OPEN.slice(0, column)}9${OPEN.slice(column + 1)}`;
  }),
  WALL,
].join('\n');

/** The stored entries of so many playable drafts of 80 x 40. `Large 1` is the latest. */
export const largeLevels = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `ascii-arcade/levels/maze/large${at + 1}`,
      {
        format: 3,
        data: { text: `Large ${at + 1}\n${BOARD}`, changed: count - at, marks: [`large${at}-1`] },
      },
    ]),
  );
