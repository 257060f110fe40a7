// Snake's variant: a row of rooms, each with eight feeds that open the way to the next.
import type { Game, GameEvent, Moves, Outcome, Stepped } from '../../../core/game';
import type { Random } from '../../../core/random';
import { info } from '../../snake/info';
import { delayAfter, type Food, MERCY_MS } from '../../snakes/rules/arena';
import { type Pace, paceOf } from '../../snakes/rules/options';
import { beyond, type Doors, isWall } from '../../snakes/rules/board';
import { EXIT } from '../../snakes/rules/glyphs';
import { bitesItself, crawl, headOf, joinsQueue, type Snake } from '../../snakes/rules/body';
import { type Cell, type Direction, opposite } from '../../snakes/rules/grid';
import { type Room, roomOf } from './order';
import { bonusIn, feedIn, snakeIn } from './placing';

export const FEEDS_TO_OPEN = 8;
const FEEDS_TO_BONUS = 4;
const BONUS = { digit: 9, stepsADigit: 4 };
const POINTS = { feed: 10, digit: 10, exit: 50 };
const FASTER_MS_A_ROOM = 4;

/** What a player sees. */
export interface Rooms {
  readonly room: Room;
  /** The room's number, counted from 1. */
  readonly number: number;
  readonly snakes: readonly [Snake];
  /** It is null once the exit is open. */
  readonly feed: Cell | null;
  /** The feeds that have been eaten in this room. */
  readonly eaten: number;
  readonly bonus: (Food & { readonly age: number }) | null;
  /** Whether the snake waits for a first move in this room, so that the player can look. */
  readonly isWaiting: boolean;
  readonly hits: readonly Cell[];
  readonly score: number;
  readonly outcome: Outcome | null;
}

interface RoomsState {
  readonly rooms: Rooms;
  readonly seed: number;
  readonly isWide: boolean;
  readonly pace: Pace;
  readonly random: Random;
}

export const doorsOf = ({ feed }: Rooms): Doors => ({ exit: feed === null, gates: true });

export function hitsWall(rooms: Rooms, way: Direction): boolean {
  const { room, snakes } = rooms;
  return isWall(room, beyond(room, headOf(snakes[0]), way), way, doorsOf(rooms));
}

/** The snake after a step that way. A feed gives its link at once, and a digit its links one step at a time. */
export function snakeAfter(
  { room, snakes: [snake], feed, bonus }: Rooms,
  heading: Direction,
): Snake {
  const target = beyond(room, headOf(snake), heading);
  const owed = snake.owed + Number(target === feed);
  return crawl({ ...snake, heading, owed }, target, target === bonus?.cell ? bonus.digit : 0);
}

function entered(
  state: Omit<RoomsState, 'rooms'>,
  number: number,
  length: number,
  score: number,
): RoomsState {
  const room = roomOf(state.seed, number, state.isWide);
  const snake = snakeIn(room, length);
  const [feed, random] = feedIn(room, snake, undefined, state.random);
  const bare = { eaten: 0, bonus: null, isWaiting: number > 1, hits: [], outcome: null };
  return { ...state, random, rooms: { room, number, snakes: [snake], feed, score, ...bare } };
}

function aged(bonus: Rooms['bonus']): Rooms['bonus'] {
  if (!bonus) return null;
  const age = bonus.age + 1;
  const digit = BONUS.digit - Math.floor(age / BONUS.stepsADigit);
  return digit > 0 ? { ...bonus, age, digit } : null;
}

/** After a feed comes the next, or else the exit opens. */
function fed(state: RoomsState): RoomsState {
  const { room, snakes, bonus } = state.rooms;
  const eaten = state.rooms.eaten + 1;
  const rooms = { ...state.rooms, eaten, feed: null, score: state.rooms.score + POINTS.feed };
  if (eaten === FEEDS_TO_OPEN) return { ...state, rooms };
  const [feed, afterFeed] = feedIn(room, snakes[0], bonus?.cell, state.random);
  if (eaten !== FEEDS_TO_BONUS) return { ...state, rooms: { ...rooms, feed }, random: afterFeed };
  const [cell, random] = bonusIn(room, snakes[0], feed, afterFeed);
  return {
    ...state,
    rooms: { ...rooms, feed, bonus: { cell, digit: BONUS.digit, age: 0 } },
    random,
  };
}

const happened = (...kinds: string[]): GameEvent[] => kinds.map((kind) => ({ kind, seat: 0 }));

function step(state: RoomsState, [turn = null]: Moves): Stepped<RoomsState> {
  const { rooms } = state;
  const [snake] = rooms.snakes;
  if (rooms.isWaiting && turn === null) return { state, events: [] };
  const heading = turn === null || turn === opposite(snake.heading) ? snake.heading : turn;
  const after = snakeAfter(rooms, heading);
  const head = headOf(after);

  const cause = hitsWall(rooms, heading) ? 'wall' : bitesItself(after.links) && 'self';
  if (cause) {
    const crash = {
      snakes: [{ ...snake, heading }],
      hits: [head],
      outcome: { winner: null, cause },
    } as const;
    return { state: { ...state, rooms: { ...rooms, ...crash } }, events: happened('crash') };
  }
  if (rooms.room.cells[head] === EXIT) {
    const half = Math.max(2, Math.floor((after.links.length + after.owed) / 2));
    return {
      state: entered(state, rooms.number + 1, half, rooms.score + POINTS.exit),
      events: happened('room'),
    };
  }

  const digit = head === rooms.bonus?.cell ? rooms.bonus.digit : 0;
  const moved: RoomsState = {
    ...state,
    rooms: {
      ...rooms,
      snakes: [after],
      bonus: digit ? null : aged(rooms.bonus),
      score: rooms.score + digit * POINTS.digit,
      isWaiting: false,
    },
  };
  if (head !== rooms.feed) return { state: moved, events: digit ? happened('meal') : [] };
  const next = fed(moved);
  return {
    state: next,
    events: next.rooms.feed === null ? happened('meal', 'open') : happened('meal'),
  };
}

export const rooms: Game<RoomsState, Rooms> = {
  ...info,
  variant: info.options.rooms!.variant,
  plansAhead: true,
  mercyMs: MERCY_MS,
  start: (options, seed) =>
    entered(
      { seed, random: seed, isWide: options.shape === 'wide', pace: paceOf(options) },
      1,
      2,
      0,
    ),
  admits({ rooms }, _seat, queued, turn) {
    const { snakes, isWaiting } = rooms;
    return isWaiting && queued.length === 0
      ? turn !== opposite(snakes[0].heading) && !hitsWall(rooms, turn)
      : joinsQueue(snakes[0], queued, turn);
  },
  holds: (state, turn) => hitsWall(state.rooms, turn),
  voidsQueue: ({ kind }) => kind === 'room',
  step,
  delay({ rooms: { number, eaten, isWaiting }, pace }) {
    const first = pace.first - (number - 1) * FASTER_MS_A_ROOM;
    return isWaiting ? null : delayAfter({ ...pace, first }, eaten);
  },
  score: (state) => state.rooms.score,
  outcome: (state) => state.rooms.outcome,
  view: (state) => state.rooms,
};
