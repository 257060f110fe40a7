import { describe, expect, test } from 'vitest';
import { snakeAutopilot } from '../../src/games/snake/bots/autopilot';
import { plan } from '../../src/games/snake/bots/plan';
import { streetsOf } from '../../src/games/snake/bots/streets';
import { tourTo } from '../../src/games/snake/bots/tour';
import { linksAfter, trailOf } from '../../src/games/snake/bots/trail';
import { gridOf } from '../../src/games/snakes/rules/options';
import { centredSnake } from '../../src/games/snakes/rules/body';
import type { Cell } from '../../src/games/snakes/rules/grid';
import { snake } from '../../src/games/snake/rules';
import { botPlay } from '../tools/bot-play';
import { isConnectedLine } from './snake-helpers';

const fill = (size: string, seed: number) =>
  botPlay(snake, [snakeAutopilot], { options: { size }, seed, maxSteps: 100_000 });

describe('the Snake autopilot', () => {
  test.each([
    ['small', 20, 1_100],
    ['medium', 2, 8_500],
    ['large', 1, 48_500],
  ])('fills the %s board on %i seeds, in under %i steps on average', (size, seeds, limit) => {
    const runs = Array.from({ length: seeds }, (_, seed) => fill(size, seed));
    expect(runs.map((run) => run.outcome?.cause)).toEqual(runs.map(() => 'full'));
    expect(runs.reduce((sum, run) => sum + run.steps, 0) / seeds).toBeLessThan(limit);
  });

  test('plays a seed the same way twice', () => {
    expect(fill('small', 7)).toEqual(fill('small', 7));
  });

  test.each(['square', 'tall', 'wide'])(
    'has a tour to every empty cell of a %s board after each meal, even if the feed is always farthest',
    (shape) => {
      const grid = gridOf({ size: 'small', shape });
      const streets = streetsOf(grid);
      let links: readonly Cell[] = centredSnake(grid).links;
      while (links.length < streets.floor.length) {
        const trail = trailOf(streets, links);
        const empty = streets.floor.filter((cell) => !links.includes(cell));
        const tours = empty.map((cell) => tourTo(trail, cell));
        expect(tours.every((tour) => isConnectedLine(grid, [...tour.toReversed(), ...links]))).toBe(
          true,
        );

        const longest = tours.reduce((a, b) => (b.length > a.length ? b : a));
        const path = plan(streets, links, longest.at(-1)!);
        expect(path.length).toBeLessThanOrEqual(streets.floor.length);
        links = linksAfter(links, path, 1);
      }
    },
  );
});
