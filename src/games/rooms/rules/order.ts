// Which room comes when. Once released, the rooms and this order are a format.
import { draw, type Random } from '../../../core/random';
import type { Board } from '../../snakes/rules/glyphs';
import ROOMS from './rooms.json' with { type: 'json' };

/** A room as it is written: wide, with a level's glyphs. */
export interface Plan {
  readonly name: string;
  /** The first room of each tier teaches its new thing, and says what that is. */
  readonly tip?: string;
  readonly rows: readonly string[];
}

export interface Room extends Board, Omit<Plan, 'rows'> {}

export const FIRST: Plan = ROOMS.first;
export const TIERS: readonly (readonly Plan[])[] = ROOMS.tiers;

const LAP = TIERS.flat().length;

/** Every tier begins with its lesson, and the rest follow in any order. */
function shuffledTiers(seed: Random): [Plan[], Random] {
  let random = seed;
  const plans = TIERS.flatMap(([lesson, ...rest]) => {
    const order = [lesson!];
    while (rest.length > 0) {
      const [at, next] = draw(random, rest.length);
      order.push(...rest.splice(at, 1));
      random = next;
    }
    return order;
  });
  return [plans, random];
}

type Glyphs = readonly (readonly string[])[];

/** The same glyphs, with each arrow of a pair exchanged for the other. */
const swapping = (glyphs: Glyphs, ...pairs: string[]): Glyphs =>
  glyphs.map((row) =>
    row.map((glyph) => pairs.find((pair) => pair.includes(glyph))?.replace(glyph, '') ?? glyph),
  );

const acrossMirrored = (glyphs: Glyphs): Glyphs =>
  swapping(
    glyphs.map((row) => row.toReversed()),
    '<>',
  );
const downMirrored = (glyphs: Glyphs): Glyphs => swapping(glyphs.toReversed(), '^v');
const upright = (glyphs: Glyphs): Glyphs =>
  swapping(
    glyphs[0]!.map((_, column) => glyphs.map((row) => row[column]!)),
    '<^',
    '>v',
  );

/** `mirroring` is from 0 to 3. */
export function laidOut({ rows, ...plan }: Plan, mirroring: number, isWide: boolean): Room {
  let glyphs: Glyphs = rows.map((row) => [...row]);
  if (mirroring & 1) glyphs = acrossMirrored(glyphs);
  if (mirroring & 2) glyphs = downMirrored(glyphs);
  if (!isWide) glyphs = upright(glyphs);
  return { ...plan, columns: glyphs[0]!.length, cells: glyphs.flat() };
}

/** A run's room, counted from 1. After the last they come again, in another order and with no tips. */
export function roomOf(seed: number, number: number, isWide: boolean): Room {
  // In the first room the snake heads left or up, away from the thumb.
  if (number === 1) return laidOut(FIRST, 1, isWide);
  const [lap, place] = [Math.floor((number - 2) / LAP), (number - 2) % LAP];
  const [plans, random] = shuffledTiers((seed ^ Math.imul(lap + 1, 0x9e3779b1)) >>> 0);
  const [mirroring] = draw((random + Math.imul(place, 0x85ebca6b)) >>> 0, 4);
  const { tip, ...plan } = plans[place]!;
  return laidOut(lap === 0 && tip ? { ...plan, tip } : plan, mirroring, isWide);
}
