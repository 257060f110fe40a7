// The games as plain descriptions. Storage, addresses and links know the games only through these.
import { type CourseFacts, type GameInfo, versionFor } from '../core/game';
import type { Setup } from '../core/run';
import { versions as bird } from './bird/info';
import { versions as duel } from './duel/info';
import { versions as feast } from './feast/info';
import { versions as feathers } from './feathers/info';
import { versions as flappy } from './flappy/info';
import { versions as maze } from './maze/info';
import { versions as snake } from './snake/info';

/** Every released version of every game, each game's oldest first. */
export const VERSIONS: readonly GameInfo[] = [
  ...snake,
  ...maze,
  ...feast,
  ...flappy,
  ...duel,
  ...bird,
  ...feathers,
];

/** The two games that lead the day. */
export const DAILY_PUZZLES = ['feathers', 'maze'];

/** The games whose daily is in the calendar and counts for the streak. */
export const DAILY_GAMES = [...DAILY_PUZZLES, 'snake', 'feast', 'flappy'];

export const versionsOf = (id: string): GameInfo[] => VERSIONS.filter((game) => game.id === id);

export const isGame = (id: string): boolean => VERSIONS.some((game) => game.id === id);

/** The version of a game that new runs get. */
export const latestInfo = (id: string): GameInfo => versionsOf(id).at(-1)!;

export const titleOf = (id: string): string => latestInfo(id).title;

/** The version that a run was made with. The run must have passed validation. */
export const infoOf = (setup: Setup): GameInfo => versionFor(VERSIONS, setup)!;

export const factsOf = (setup: Setup): CourseFacts =>
  infoOf(setup).courseFacts(setup.options, setup.level);
