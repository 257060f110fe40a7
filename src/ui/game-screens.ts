// The screens that every game has. A game with screens of its own falls back on these.
import type { Pacing } from '../platform/slices';
import { runPageOf } from '../play/address';
import { type Engine, gameIdOf } from '../play/engine';
import type { Mode } from '../play/modes';
import { type Arrival, modeAt } from '../play/opening';
import { readSnapshot } from '../play/snapshot';
import { Visit } from '../play/visit';
import type { Playable } from './cabinet';
import type { Route } from './navigation';
import { playScreen } from './play/play-screen';
import { replayScreen } from './replay/replay-screen';
import type { Screen, ScreenFor } from './screen';

export const arrivalBy = (engine: Engine, { afresh, snapshot }: Route): Arrival => ({
  afresh,
  snapshot: readSnapshot(gameIdOf(engine), snapshot),
});

export async function screenInMode(
  { engine, cabinet }: Playable,
  mode: Mode,
  route: Route,
  pacing: Pacing,
): Promise<Screen> {
  return playScreen(cabinet, await Visit.open(engine, mode, arrivalBy(engine, route), pacing));
}

export const usualScreens =
  (game: Playable): ScreenFor =>
  async (route, pacing) => {
    if (runPageOf(route.address) === 'replay') return replayScreen(game, route, pacing);
    const mode = await modeAt(game.engine, route.address, arrivalBy(game.engine, route), pacing);
    return screenInMode(game, mode, route, pacing);
  };
