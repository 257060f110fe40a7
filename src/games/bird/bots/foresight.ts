import { BIRD_COLUMN, FLAPS, fly, ROWS, type Sky } from '../rules';

/** Whether some sequence of flaps gets the bird past every obstacle in sight. */
export function canSurvive(start: Sky): boolean {
  // After the same number of turns, skies differ only in the bird's row: each is tried once.
  const tried = new Set<number>();
  function search(sky: Sky, turns: number): boolean {
    const position = turns * ROWS + sky.row;
    if (sky.outcome || tried.has(position)) return false;
    tried.add(position);
    const isClear = sky.obstacles.every(({ column }) => column <= BIRD_COLUMN);
    return isClear || FLAPS.some((_, flap) => search(fly(sky, flap), turns + 1));
  }
  return search(start, 0);
}

export interface Prospect {
  readonly flap: number;
  readonly sky: Sky;
  /** Whether it leads to certain death, now or in a later turn. */
  readonly fatal: boolean;
}

/** Where each of the flaps would go. */
export function prospects(now: Sky): Prospect[] {
  return FLAPS.map((_, flap) => {
    const sky = fly(now, flap);
    return { flap, sky, fatal: !canSurvive(sky) };
  });
}
