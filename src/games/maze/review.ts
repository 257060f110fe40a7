// A review is practice at `turns`, from just before the step at which a finished run lost par.
import { BadInput } from '../../core/bad-input';
import { Cursor } from '../../core/cursor';
import { type Run, runOn } from '../../core/run';
import { inSlices, type Pacing } from '../../platform/slices';
import { runAddress } from '../../play/address';
import { type Engine, playThrough, rulesOf } from '../../play/engine';
import { codeOf } from '../../play/run-links';
import { type Session, startingAs } from '../../play/session';
import { headOf } from '../snakes/rules/body';
import type { Advice } from './hints';
import { WAYS } from './narration';
import { positionsOf } from './positions';
import type { Maze } from './rules/game';
import { stepThatLostPar } from './solver/advice';

export const reviewOf = (run: Run): string => `${runAddress('practice', codeOf(run))}?review`;

export const isAbovePar = ({ outcome, steps, par }: Maze): boolean =>
  outcome?.cause === 'finish' && par > 0 && steps > par;

export interface Review {
  readonly session: Session;
  /** The advice holds in the position before the step, and in no other. */
  readonly adviceOn: (view: Maze) => Advice | undefined;
}

export async function openReview(
  engine: Engine,
  session: Session,
  pacing?: Pacing,
): Promise<Review> {
  const run = session.start;
  const game = rulesOf(engine, run.version);
  const { state } = await playThrough(engine, run, pacing);
  if (!isAbovePar(game.view(state) as Maze))
    throw new BadInput('This run did not finish above par, so it has nothing to review.');
  const positions = positionsOf(game, run);
  const step = await inSlices(stepThatLostPar(positions), pacing);

  const options = { ...run.options, pace: 'turns' };
  const cursor = new Cursor(game, { ...runOn({ ...run, options }), help: 'practice' });
  for (const { snakes } of positions.slice(1, step)) cursor.advance([snakes[0].heading]);

  const before = positions[step - 1]!;
  const [after] = positions[step]!.snakes;
  const advice: Advice = {
    words: `Par was lost at step ${step}, by going ${WAYS[after.heading]}`,
    pointer: { cell: headOf(after), look: 'bad' },
  };
  const isBefore = ({ steps, snakes }: Maze): boolean =>
    steps === before.steps && String(snakes[0].links) === String(before.snakes[0].links);
  return {
    session: startingAs(session, cursor.run),
    adviceOn: (view) => (isBefore(view) ? advice : undefined),
  };
}
