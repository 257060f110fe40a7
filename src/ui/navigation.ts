import type { Tally } from '../core/game';
import type { Run } from '../core/run';

/** An end screen, kept in its history entry while its replay is watched. */
export interface Ending {
  readonly run: Run;
  readonly tally: Tally;
}

const HAS_WAY_BACK = 'has-way-back';

let afresh = false;

export function goTo(address: string): void {
  location.hash = address;
}

export const goToMenu = (): void => goTo('#/');

/** Opens a game without taking up its saved run. Not in the address, so that a reload does. */
export function goToNewGame(address: string): void {
  afresh = true;
  goTo(address);
}

export function takeNewGameWish(): boolean {
  const wished = afresh;
  afresh = false;
  return wished;
}

/** Goes to a screen that offers Back, which an installed app on iOS lacks otherwise. */
export function goAside(address: string, ending?: Ending): void {
  history.replaceState(ending, '');
  goTo(address);
  history.replaceState(HAS_WAY_BACK, '');
}

export const hasWayBack = (): boolean => history.state === HAS_WAY_BACK;

/** Once only: after that, a reload must bring back whatever run has begun since. */
export function takeEnding(): Ending | undefined {
  const ending = history.state as Ending | null | undefined;
  if (!ending?.run) return undefined;
  history.replaceState(null, '');
  return ending;
}
