// The one way to play both puzzles: move, think, undo, finish. Then keep trying, or be shown.
import { isAtPar, type Move } from '../../core/game';
import { CONFIRM_KEYS } from '../../input/keys';
import type { Advice, Guide } from '../../play/guide';
import { isAtStake } from '../../play/judge';
import { type Review, reviewAddress } from '../../play/review';
import type { Action } from '../actions';
import type { Offers, Scene } from '../cabinet';
import { askFirst } from '../dialog';
import { BACK, MENU } from '../navigation';
import { askBeforeShowing, costOfBeingShown } from '../spoilers';
import { pageBefore } from '../trail';
import { startOver } from './common-actions';

/** What a game brings to that, beside its board. */
export interface Puzzle<View> {
  /** The keys for Undo, beside Ctrl+Z and `z`. */
  readonly undoKeys: readonly string[];
  /** A move as an instruction, such as `go up`. */
  moveWords(move: Move): string;
  /** So many moves, such as `3 steps`. */
  countWords(moves: number): string;
  /** What a review says of the step that lost something. */
  lossWords(review: Review<View>): string;
}

export const STUCK = 'No move left: Undo or Restart';

export function adviceWords<View>(
  puzzle: Puzzle<View>,
  { advice, review }: Guide<View>,
): string | undefined {
  if (!advice) return undefined;
  const move = (): string => puzzle.moveWords(advice.better[0]!);
  switch (advice.kind) {
    case 'thinking':
      return 'Thinking...';
    case 'unknown':
      return 'Too open to work out';
    case 'impossible':
      return 'This cannot be finished';
    case 'returned':
      return 'You are one move from the end. Undo or Restart to find a better route.';
    case 'move':
      return `Hint: ${move()}`;
    case 'undo':
      return advice.isSure
        ? `For a best finish, undo ${puzzle.countWords(advice.steps)}`
        : `For a best finish, undo at least ${puzzle.countWords(advice.steps)}`;
    case 'parting':
      if (review!.costlySteps.includes(review!.step)) return puzzle.lossWords(review!);
      return `The green route is the best from here: ${move()}`;
    case 'following':
      return `The best route goes on: ${move()}`;
  }
}

export function reviewTitle({ review }: Guide): string | undefined {
  const place = review ? review.costlySteps.indexOf(review.step) + 1 : 0;
  return place && review!.costlySteps[1]
    ? `Mistake ${place} of ${review!.costlySteps.length}`
    : undefined;
}

const waitsForMoves = ({ visit }: Scene): boolean => {
  const { game, state } = visit.loop.cursor;
  return game.delay(state) === null;
};

export function restart(scene: Scene): Action {
  const { visit } = scene;
  const canBeUndone = !visit.ending && waitsForMoves(scene);
  return {
    label: 'Restart',
    look: 'restart',
    keys: visit.ending ? ['r', ...CONFIRM_KEYS] : ['r'],
    run: () => (canBeUndone ? visit.restart() : startOver(scene)),
  };
}

/** A question pauses the game. Where that has no clock to wait for, it goes on as soon as there is an answer. */
function goOnAfter(scene: Scene, question: HTMLDialogElement | undefined): void {
  if (scene.frame.phase === 'playing' && waitsForMoves(scene))
    question?.addEventListener('close', () => scene.visit.loop.resume());
}

const WHAT_A_HINT_IS = 'A hint gives the next move, or says how far to undo.';

function hint(scene: Scene, guide: Guide): Action {
  const { visit } = scene;
  const give = (): void => void guide.askForHint();
  function run(): void {
    const { dayState } = visit.verdict;
    if (!isAtStake(dayState) && (visit.run.help || dayState === 'par')) return give();
    const cost = isAtStake(dayState)
      ? costOfBeingShown(visit.course)
      : 'A run with a hint sets no record. Restart to try for one.';
    goOnAfter(scene, askFirst(`${WHAT_A_HINT_IS} ${cost}`, 'Show hint', give));
  }
  return { label: 'Hint', keys: ['h'], run };
}

function showMe(scene: Scene): Action {
  const { visit, go } = scene;
  const show = (): void => go({ address: reviewAddress(visit.run), afresh: true });
  return {
    label: 'Show me',
    run: () => goOnAfter(scene, askBeforeShowing(visit.course, visit.verdict.dayState, show)),
  };
}

/** All steps of a review share one entry in the history, so that Back leads to where it began. */
function onwards({ go }: Scene, { run, step, costlySteps }: Review): Action {
  const later = costlySteps.find((one) => one > step);
  if (later)
    return {
      label: 'Next',
      run: () => go({ address: reviewAddress(run, later), afresh: true, replaces: true }),
    };
  // Whoever has come by a link has nothing to go back to.
  return { label: 'Done', run: () => go({ address: pageBefore() ? BACK : MENU }) };
}

function follow({ visit }: Scene, advice: Advice | undefined): Action {
  const [move] = advice?.better ?? [];
  const run = (): void => {
    if (move !== undefined) visit.loop.input(0, move);
  };
  return {
    label: 'Follow',
    look: move === undefined ? 'idle' : '',
    keys: ['f'],
    repeats: true,
    run,
  };
}

export function puzzleOffers<View>(scene: Scene, puzzle: Puzzle<View>, guide: Guide<View>): Offers {
  const { visit, frame } = scene;
  const { review } = guide;
  if (!visit.course.isPuzzle || frame.people === 0) return {};
  const shown = review ? undefined : showMe(scene);
  if (frame.phase === 'over') {
    if (review) return { next: { ...onwards(scene, review), leads: true } };
    if (isAtPar(frame.result)) return {};
    const canGoOn = frame.outcome?.winner === 0 && waitsForMoves(scene);
    const keepTrying = {
      label: 'Keep trying',
      keys: ['ctrl+z', 'z'],
      run: () => guide.keepTrying(),
    };
    return { showMe: shown, keepTrying: canGoOn ? keepTrying : undefined };
  }
  if (frame.phase === 'paused') return { showMe: shown, restart: restart(scene) };
  if (!waitsForMoves(scene))
    return frame.phase === 'ready' ? { showMe: shown } : { tools: [restart(scene)] };
  const keys = ['ctrl+z', 'z', ...puzzle.undoKeys];
  const undo = { label: 'Undo', look: 'undo', keys, repeats: true, run: () => visit.loop.undo() };
  if (review) return { tools: [undo, follow(scene, guide.advice), onwards(scene, review)] };
  if (frame.phase === 'ready') return { showMe: shown };
  return { showMe: shown, tools: [restart(scene), undo, hint(scene, guide)] };
}
