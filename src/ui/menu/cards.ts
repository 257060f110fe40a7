import { html, type TemplateResult } from 'lit';
import type { Game } from '../../core/game';
import type { Options } from '../../core/options';
import { bird } from '../../games/bird/rules';
import { flappy } from '../../games/flappy/rules';
import type { Arena } from '../../games/snakes/rules/arena';
import type { Snake } from '../../games/snakes/rules/body';
import { duel } from '../../games/duel/rules';
import { feast } from '../../games/feast/rules';
import { snake } from '../../games/snake/rules';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../games/snakes/rules/grid';
import type { Picture } from '../text-grid';
import { arenaPicture } from '../../games/snakes/picture';
import { flappyPreview } from '../../games/flappy/preview';
import { skyPicture } from '../../games/bird/picture';

export interface Card {
  readonly game: Game;
  readonly title: string;
  readonly blurb: string;
  readonly preview: TemplateResult;
  readonly hasDaily?: boolean;
  /** Ways to play that get a button of their own, given the options last chosen. */
  readonly ways?: (last: Options) => Record<string, Options>;
}

const arena = { size: 5, walled: false, rocks: [], food: null, hits: [] };
const body = (heading: Direction, ...links: number[]): Snake => ({
  links,
  heading,
  owed: 0,
  standing: false,
});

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
  [],
  5,
);

const grid = (picture: Picture): TemplateResult =>
  html`<text-grid .picture=${picture}></text-grid>`;
const arenaPreview = (view: Arena): TemplateResult => grid(arenaPicture(view));

export const CARDS: readonly Card[] = [
  {
    game: snake,
    hasDaily: true,
    title: 'Snake',
    blurb: 'Eat, grow, mind the walls.',
    preview: arenaPreview({
      ...arena,
      snakes: [body(LEFT, 7, 8, 13, 18, 17, 16)],
      food: { cell: 5, digit: 0 },
    }),
  },
  {
    game: feast,
    hasDaily: true,
    title: 'Feast',
    blurb: 'No walls. Big meals.',
    preview: arenaPreview({
      ...arena,
      snakes: [body(RIGHT, 17, 16, 15, 10, 5)],
      food: { cell: 8, digit: 7 },
      rocks: [24],
    }),
  },
  {
    game: duel,
    title: 'Duel',
    blurb: 'A friend or the computer.',
    ways: (last) => ({
      Friend: { ...last, rival: 'friend' },
      Computer: { ...last, rival: duel.rival!(last) ?? 'easy' },
    }),
    preview: arenaPreview({
      ...arena,
      snakes: [body(UP, 6, 11, 16, 21, 20), body(DOWN, 18, 13, 8, 3, 4)],
    }),
  },
  {
    game: bird,
    title: 'ASCII Bird',
    blurb: 'One flap at a time.',
    preview: grid({ ...sky, cells: sky.cells.slice(10, 35) }),
  },
  {
    game: flappy,
    hasDaily: true,
    title: 'Flappy',
    blurb: 'The bird, in real time.',
    preview: flappyPreview,
  },
];
