// The screens of a player who has a week of puzzles and a friend, for the checks that all screens must pass.
import links from '../fixtures/links-3.json' with { type: 'json' };
import stored from '../fixtures/storage-3-week.json' with { type: 'json' };
import type { Player } from './player';

export const FRIEND_ID = 'l9ldgks1';
/** The friend's whole week, sent with Sunday's maze. */
export const FRIENDS_LINK = `#/replay/${links[1]!.code}`;

/** Sunday's Feathers is under way, and has no result yet. */
export const VEILED_PAUSE = '#/feathers?daily=today';
/** The computer's flight over that course. */
export const QUESTION = '#/feathers?course=storm&seed=20270103&autopilot=on';
export const CHAPTER_LIST = '#/maze';

export const WEEK_SCREENS = {
  'the menu in mid-week': '#/',
  'the table of friends': '#/friends',
  "a week's records": '#/records',
  "a friend's week": FRIENDS_LINK,
  "one's own week": `#/replay/${links[2]!.code}`,
  'the card of Feathers': '#/feathers?daily=2026-12-28&result=on',
  'the card of Maze': '#/maze?daily=2026-12-28&result=on',
  'a race against friends': '#/maze?daily=2026-12-28&friends=on',
  'a veiled pause': VEILED_PAUSE,
  'the question before a way is shown': QUESTION,
  'a clean sweep': '#/feathers?course=sweep&seed=7',
  "Maze's chapters": CHAPTER_LIST,
  'a knot': '#/maze?level=40&pace=turns',
  'the courses under way': '#/courses',
};

export const SUNDAY = new Date('2027-01-03T12:00Z');

export async function storeWeek(player: Player, changes: object = {}) {
  await player.page.clock.setSystemTime(SUNDAY);
  await player.store({ ...stored, ...changes });
}
