// Which 20 columns of a course are in view. Columns are counted from the start of the course.
import { COLUMNS } from '../../bird/rules';
import { columnAfter, COLUMNS_A_TURN } from '../rules/flight';
import type { FeathersView } from '../rules/game';

/** The view holds still for so many turns, after which 12 columns are still ahead of the bird. */
const TURNS_HELD = 4;
export const PAGE = TURNS_HELD * COLUMNS_A_TURN;

/** The first column in view, kept to the course. */
export const withinCourse = ({ turns }: FeathersView, left: number): number =>
  Math.max(0, Math.min(left, columnAfter(turns) + 1 - COLUMNS));

/** The first column in view, unless the player looks elsewhere. */
export const usualLeft = (view: FeathersView): number =>
  withinCourse(view, Math.floor(view.flaps.length / TURNS_HELD) * PAGE);

/** A crash in a turn's first column ends it there. */
export const birdColumn = ({ flaps, trail }: FeathersView): number =>
  columnAfter(Math.max(0, flaps.length - 1)) + trail.length - 1;
