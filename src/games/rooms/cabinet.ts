import { html, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { type Cabinet, type GameEnd, NO_OFFERS } from '../../ui/cabinet';
import { scoreFigure, stat } from '../../ui/play/parts';
import { USUAL_WORDS } from '../../ui/usual-words';
import { CRASH_ANIMATIONS, floatGain } from '../snakes/animations';
import { floorOf, foodCell, ground, skin } from '../snakes/ground';
import { ENDINGS } from '../snakes/parts';
import { drawSnakeBoard } from '../snakes/picture';
import { shapeFor } from '../snakes/rules/options';
import { EXIT } from '../snakes/rules/glyphs';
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

const remaining = ({ feed, eaten }: Rooms): string =>
  feed === null ? 'The $ is open' : `Eat ${FEEDS_TO_OPEN - eaten} more to open the $`;

function advice({ view: { isWaiting, room, number, bonus } }: Frame<Rooms>): string | undefined {
  if (isWaiting) return `${room.tip ?? ''} Move when you are ready.`.trim();
  return bonus && number === 1 ? 'The yellow digit is a bonus. Be quick.' : undefined;
}

function cause({ outcome, who, view: { room, hits, number } }: GameEnd<Rooms>): string {
  const how = room.cells[hits[0]!] === EXIT ? 'The $ was still shut' : ENDINGS[outcome.cause]!(who);
  return `${how} in room ${number}`;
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
      meal: (screen, { view, gained }) => floatGain(screen, view.snakes[0], gained, 'green'),
      room: (screen, { view, gained }) => floatGain(screen, view.snakes[0], gained, 'amber'),
    },
  },
  input: soloSteering,
  words: {
    ...USUAL_WORDS,
    goal: () => 'Eat eight red 0s, then leave by the $.',
    advice,
    remaining,
    narrate: ({ view, score }) => `${score} points. Room ${view.number}. ${remaining(view)}.`,
    cause,
    sharedLines: ({ score, view }) => [`Rooms: score ${score}, in room ${view.number}`],
  },
  offers: NO_OFFERS,
};
