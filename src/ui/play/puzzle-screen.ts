// Opens a puzzle to be played, or to be shown a way through.
import type { Solver } from '../../core/solver';
import type { Pacing } from '../../platform/slices';
import type { Engine } from '../../play/engine';
import { Guide } from '../../play/guide';
import { isAtStake, showsWay } from '../../play/judge';
import { dayStateNow } from '../../play/results';
import { openReview } from '../../play/review';
import type { Session } from '../../play/session';
import { Visit } from '../../play/visit';
import type { Cabinet } from '../cabinet';
import type { Route } from '../navigation';
import type { Screen } from '../screen';
import { questionScreen } from '../spoilers';
import { playScreen } from './play-screen';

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
