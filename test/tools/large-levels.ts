const WALL = '#'.repeat(80);
const OPEN = `#${'.'.repeat(78)}#`;
const PILLARS = `#${'.#'.repeat(38)}..#`;
const BOARD = [
  WALL,
  `#o@${'.'.repeat(75)}$#`,
  ...Array.from({ length: 37 }, (_, row) => (row % 2 ? OPEN : PILLARS)),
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
