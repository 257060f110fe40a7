// The screens that every game has. A game with screens of its own falls back on these.
import type { Pacing } from '../platform/slices';
import { readAddress } from '../play/address';
import type { Engine } from '../play/engine';
import { isAtStake, showsWay } from '../play/judge';
import { dayStateNow } from '../play/results';
import { type Context, openSession, type Session } from '../play/session';
import { Visit } from '../play/visit';
import type { Cabinet, Playable } from './cabinet';
import type { Route } from './navigation';
import { playScreen } from './play/play-screen';
import { replayScreen } from './replay/replay-screen';
import type { Screen, ScreenFor } from './screen';
import { questionScreen } from './spoilers';

export const contextOf = ({ snapshot }: Route): Context => ({
  options: snapshot?.ending?.run.options,
});

export async function sessionScreen(
  { engine, cabinetFor }: { engine: Engine; cabinetFor: (visit: Visit) => Cabinet },
  session: Session,
  route: Route,
  pacing: Pacing,
): Promise<Screen> {
  if (showsWay(session) && isAtStake(dayStateNow(session.course))) return questionScreen(session);
  const visit = await Visit.open(engine, session, route, pacing);
  // A review is told beside the controls, so it does not begin in a pause.
  if (session.purpose === 'review' && visit.run.steps === session.start.steps) visit.loop.resume();
  return playScreen(cabinetFor(visit), visit);
}

export const usualScreens =
  (game: Playable): ScreenFor =>
  (route, pacing) => {
    if (readAddress(route.address).page === 'replay') return replayScreen(game, route, pacing);
    const session = openSession(route.address, contextOf(route));
    return sessionScreen({ ...game, cabinetFor: () => game.cabinet }, session, route, pacing);
  };
