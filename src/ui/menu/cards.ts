import { LEFT } from '../../games/snake/grid';
import { type Picture } from '../text-grid';
import { arenaPicture } from '../games/snake/picture';
import { skyPicture } from '../games/bird/picture';

export interface Card {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly preview: Picture;
}

const arena = { size: 5, walled: false, hits: [] };

const sky = skyPicture(
  {
    row: 4,
    obstacles: [
      { side: 'top', column: 3, height: 4 },
      { side: 'bottom', column: 4, height: 4 },
    ],
    score: 0,
    trail: [],
    outcome: null,
  },
  5,
);

export const CARDS: readonly Card[] = [
  {
    id: 'snake',
    title: 'Snake',
    blurb: 'Eat, grow, mind the walls.',
    preview: arenaPicture({
      ...arena,
      snakes: [{ links: [7, 8, 13, 18, 17, 16], heading: LEFT }],
      food: { cell: 5, digit: 0 },
    }),
  },
  {
    id: 'bird',
    title: 'ASCII Bird',
    blurb: 'One flap at a time.',
    preview: { ...sky, cells: sky.cells.slice(10, 35) },
  },
];
