import { usualRun } from '../../data/choices';
import { readAddress, readGameQuery } from '../../play/address';
import { usualScreens } from '../../ui/game-screens';
import type { Route } from '../../ui/navigation';
import type { ScreenFor } from '../../ui/screen';
import { duelCabinet } from './cabinet';
import { engine } from './engine';
import { info } from './info';
import { RIVALS_PAGE } from './ladder';
import { rivalsScreen } from './rivals-screen';

const gameScreen = usualScreens(engine, () => duelCabinet);

/** An address that names nothing but the game asks, unless there is a game to go on with. */
function asksWhomToPlay({ address, snapshot }: Route): boolean {
  const { page, query } = readAddress(address);
  if (page !== info.id) return page === RIVALS_PAGE;
  const { options, daily } = readGameQuery(info.id, query);
  return !options && !daily && !snapshot?.ending && !usualRun(info);
}

export const screenFor: ScreenFor = (route, pacing) =>
  asksWhomToPlay(route) ? rivalsScreen : gameScreen(route, pacing);
