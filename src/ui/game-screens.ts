// The screens that every game has. A game with screens of its own falls back on these.
import type { Options } from '../core/options';
import { readAddress } from '../play/address';
import type { Engine } from '../play/engine';
import { runIn } from '../play/run-links';
import { type Context, openSession } from '../play/session';
import { Visit } from '../play/visit';
import type { Cabinet } from './cabinet';
import type { Route } from './navigation';
import { playScreen } from './play/play-screen';
import { replayScreen } from './replay/replay-screen';
import type { ScreenFor } from './screen';

export const contextOf = ({ snapshot }: Route): Context => ({
  options: snapshot?.ending?.run.options,
});

export const usualScreens =
  (engine: Engine, cabinetFor: (options: Options) => Cabinet): ScreenFor =>
  async (route, pacing) => {
    const { address } = route;
    if (readAddress(address).page === 'replay')
      return replayScreen({ engine, cabinet: cabinetFor(runIn(address).options) }, route, pacing);
    const visit = await Visit.open(engine, openSession(address, contextOf(route)), route, pacing);
    return playScreen(cabinetFor(visit.run.options), visit);
  };
