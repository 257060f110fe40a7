// The screens that every game has. A game with screens of its own falls back on these.
import type { Options } from '../core/options';
import type { Solver } from '../core/solver';
import type { Pacing } from '../platform/slices';
import { readAddress } from '../play/address';
import type { Engine } from '../play/engine';
import { Guide } from '../play/guide';
import { isAtStake, showsWay } from '../play/judge';
import { dayStateNow } from '../play/results';
import { openReview } from '../play/review';
import { runIn } from '../play/run-links';
import { type Context, openSession, type Session } from '../play/session';
import { Visit } from '../play/visit';
import type { Cabinet } from './cabinet';
import type { Route } from './navigation';
import { playScreen } from './play/play-screen';
import { replayScreen } from './replay/replay-screen';
import type { Screen, ScreenFor } from './screen';
import { questionScreen } from './spoilers';

export const contextOf = ({ snapshot }: Route): Context => ({
  options: snapshot?.ending?.run.options,
});

interface PuzzleGame<View> {
  readonly engine: Engine;
  readonly solver: Solver<View>;
  cabinetFor(visit: Visit, guide: Guide<View>): Cabinet<View>;
}

export async function puzzleScreen<View>(
  { engine, solver, cabinetFor }: PuzzleGame<View>,
  asked: Session,
  route: Route,
  pacing: Pacing,
): Promise<Screen> {
  if (showsWay(asked) && isAtStake(dayStateNow(asked.course))) return questionScreen(asked);
  const isReview = asked.purpose === 'review' && asked.course.isPuzzle;
  const { session, review } = isReview
    ? await openReview(engine, solver, asked, pacing)
    : { session: asked, review: undefined };
  const visit = await Visit.open(engine, session, route, pacing);
  // A review is told beside the controls, so it begins neither in a pause nor on a start screen.
  if (review && visit.run.moves === session.start.moves) visit.restart();
  return playScreen(cabinetFor(visit, new Guide(visit, solver, review)), visit);
}

export const usualScreens =
  (engine: Engine, cabinetFor: (options: Options) => Cabinet): ScreenFor =>
  async (route, pacing) => {
    const { address } = route;
    if (readAddress(address).page === 'replay')
      return replayScreen({ engine, cabinet: cabinetFor(runIn(address).options) }, route, pacing);
    const visit = await Visit.open(engine, openSession(address, contextOf(route)), route, pacing);
    return playScreen(cabinetFor(visit.run.options), visit);
  };
