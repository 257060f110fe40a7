// The screens that every game has. A game with screens of its own falls back on these.
import { today } from '../data/day';
import type { Pacing } from '../platform/slices';
import { asksForResult, runPageOf, WITH_FRIENDS } from '../play/address';
import { keptResult } from '../play/day-result';
import { type Engine, gameIdOf } from '../play/engine';
import type { Mode } from '../play/modes';
import { type Arrival, modeAt } from '../play/opening';
import { withFriends } from '../play/race';
import { readSnapshot } from '../play/snapshot';
import { Visit } from '../play/visit';
import type { Playable } from './cabinet';
import type { Route } from './navigation';
import { playScreen } from './play/play-screen';
import { replayScreen } from './replay/replay-screen';
import type { ScreenFor } from './screen';

export const arrivalBy = (engine: Engine, { afresh, snapshot }: Route): Arrival => ({
  afresh,
  snapshot: readSnapshot(gameIdOf(engine), snapshot),
});

export function visitAt(engine: Engine, mode: Mode, route: Route, pacing: Pacing): Promise<Visit> {
  const isResult = mode.kind === 'daily' && asksForResult(route.address);
  const arrival = isResult
    ? { snapshot: { openedOn: today(), ending: keptResult(gameIdOf(engine), mode.day) } }
    : arrivalBy(engine, route);
  const isRace = mode.kind === 'daily' && route.address.includes(WITH_FRIENDS);
  return Visit.open(engine, isRace ? withFriends(mode) : mode, arrival, pacing);
}

export const usualScreens =
  (game: Playable): ScreenFor =>
  async (route, pacing) => {
    if (runPageOf(route.address) === 'replay') return replayScreen(game, route, pacing);
    const mode = await modeAt(game.engine, route.address, arrivalBy(game.engine, route), pacing);
    return playScreen(game.cabinet, await visitAt(game.engine, mode, route, pacing));
  };
