import { html, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { float } from '../../ui/animations/glyphs';
import { type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { scoreFigure, stat } from '../../ui/play/parts';
import { USUAL_WORDS } from '../../ui/usual-words';
import { CRASH_ANIMATIONS } from '../snakes/animations';
import { floorOf, foodCell, ground, skin } from '../snakes/ground';
import { ENDINGS } from '../snakes/parts';
import { drawSnakeBoard } from '../snakes/picture';
import { shapeFor } from '../snakes/rules/arena';
import { EXIT } from '../snakes/rules/board';
import { headOf } from '../snakes/rules/body';
import { soloSteering } from '../snakes/steering';
import { snakeSounds } from '../sounds';
import { FEEDS_TO_OPEN, type Rooms } from './rules/game';
import type { Room } from './rules/order';

/** What lies still is worked out once for a room, and not at each step. */
const backdrops = new WeakMap<Room, readonly string[]>();

function draw(frame: Frame<Rooms>): TemplateResult {
  const { view, previous } = frame;
  const { room, feed, bonus } = view;
  if (!backdrops.has(room)) backdrops.set(room, ground(room));
  const cells = [...backdrops.get(room)!];
  if (feed === null) cells[room.cells.indexOf(EXIT)] += ' open';
  else cells[feed] = '0food';
  if (bonus) cells[bonus.cell] = `${foodCell(bonus.digit)} bonus`;
  // Nothing glides from one room into the next.
  const shown = previous.room === room ? frame : { ...frame, moved: false };
  return drawSnakeBoard(shown, floorOf(room), { cells, skin }, 'drawn');
}

const floatAtHead = (screen: Element, { view, gained }: Frame<Rooms>, colour: string): void =>
  float(
    screen,
    screen.querySelector('text-grid')!.centreOf(headOf(view.snakes[0])),
    `+${gained}`,
    colour,
  );

function remaining({ feed, eaten }: Rooms): string {
  const left = FEEDS_TO_OPEN - eaten;
  if (feed === null) return 'The $ is open';
  return `${left} more ${left === 1 ? 'opens' : 'open'} the $`;
}

export const roomsCabinet: Cabinet<Rooms> = {
  board: {
    fillsScreen: true,
    fitted: (options, room) => shapeFor(options, room, ['tall', 'wide']),
    draw,
    figures: (frame) => html`${scoreFigure(frame)}${stat('Room', frame.view.number)}`,
    sounds: snakeSounds,
    animations: {
      ...CRASH_ANIMATIONS,
      meal: (screen, frame) => floatAtHead(screen, frame, 'green'),
      room: (screen, frame) => floatAtHead(screen, frame, 'amber'),
    },
  },
  input: soloSteering,
  words: {
    ...USUAL_WORDS,
    goal: () => 'Eat eight of the 0, then leave by the $.',
    name: () => 'Rooms',
    advice: ({ view }) =>
      view.isWaiting
        ? `${view.room.tip ?? `${view.room.name}.`} Move when you are ready.`
        : undefined,
    remaining,
    narrate: ({ view, score }) => `${score} points. Room ${view.number}. ${remaining(view)}.`,
    cause: ({ outcome, who, view }) => `${ENDINGS[outcome.cause]!(who)} in room ${view.number}`,
    sharedLines: ({ score, view }) => [`Rooms: score ${score}, in room ${view.number}`],
  },
  offers: NO_OFFERS,
};
