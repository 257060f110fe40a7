// Where Feathers begins a session elsewhere than its address alone says.
import { BadInput } from '../../core/bad-input';
import { firstSteps } from '../../core/run';
import { type Context, openSession, type Session, startingAs } from '../../play/session';
import { infoOf } from '../catalog';
import { sketchedSeedAt } from './pencil/sketches';

/** A review begins just before the turn that its address names, or else the run's last. */
function beforeTurn(session: Session): Session {
  const { start, turn = start.steps } = session;
  if (turn < 1 || turn > start.steps) throw new BadInput(`This run has no turn ${turn} to review.`);
  return startingAs(session, { ...firstSteps(infoOf(start), start, turn - 1), help: start.help });
}

export function sessionAt(address: string, context?: Context): Session {
  const session = openSession(address, context);
  if (session.purpose === 'review') return beforeTurn(session);
  // A run is saved from its first move. Until then, a sketch is all that holds on to a new course.
  const seed = session.isFresh ? sketchedSeedAt(session.address) : undefined;
  return seed === undefined ? session : startingAs(session, { ...session.start, seed });
}
