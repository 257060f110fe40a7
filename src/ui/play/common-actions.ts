// The actions that lead from one run to another, or to another screen.
import type { Options } from '../../core/options';
import { chooseOptions } from '../../data/choices';
import { today } from '../../data/day';
import { dismissShown } from '../../platform/notices';
import { addressOf, TODAY, withQuery } from '../../play/address';
import { raceOwn } from '../../play/run-links';
import { withOptions } from '../../play/session';
import type { Visit } from '../../play/visit';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import { BACK, type Link, MENU } from '../navigation';
import { pageBefore } from '../trail';

export const goTo = ({ go }: Pick<Scene, 'go'>, { label, address }: Link): Action => ({
  label,
  run: () => go({ address }),
});

export const goBack = (scene: Pick<Scene, 'go'>): Action =>
  goTo(scene, { label: 'Back', address: BACK });

export const toMenu = (scene: Pick<Scene, 'go'>): Action =>
  goTo(scene, { label: 'Menu', address: MENU });

/** Whether the game is a detour from another screen than the menu. */
export function isDetour({ visit: { session, ghosts } }: Scene): boolean {
  const from = pageBefore();
  if (['records', 'open', 'friends'].includes(from)) return true;
  return from !== '' && (session.purpose !== 'play' || ghosts.length > 0);
}

/** An installed app on iOS has no Back of its own, so a detour has Back in place of Menu. */
export const wayOut = (scene: Scene): Action => (isDetour(scene) ? goBack(scene) : toMenu(scene));

/** Begins a game with other options, which are remembered for the next time. */
export function choose(visit: Visit, options: Options): void {
  chooseOptions(visit.loop.cursor.game, options);
  visit.changeTo(withOptions(visit.session, options));
}

/** Where the next run is played, if not at this address. */
function nextAddress({ visit }: Scene): string | undefined {
  const { course, session, ghosts, ending, best, openedOn } = visit;
  if (ghosts.length > 0) {
    // Whoever races their own best gets the new best as the next ghost.
    const hasOutrunThemselves = ending?.isNewBest && ghosts.every(({ isMine }) => isMine);
    return hasOutrunThemselves && best?.run ? raceOwn(best.run) : undefined;
  }
  const wasLeftOvernight = session.daily && course.day === openedOn && openedOn < today();
  // The visit still belongs to its day, so a result that can improve gets another try.
  return wasLeftOvernight && visit.verdict.dayState !== 'open'
    ? addressOf(course.game, { daily: TODAY })
    : undefined;
}

/** Begins another run: after an ending the next one, and otherwise one in place of the present. */
export function startOver(scene: Scene): void {
  const { visit, go } = scene;
  const address = nextAddress(scene);
  if (address) return go({ address });
  dismissShown();
  if (visit.ending) visit.playAgain();
  else visit.newGame();
}

/** The game that the player most likely wants in place of this one. */
export function otherGame(scene: Scene): Action | undefined {
  const { session, course } = scene.visit;
  const { game, day } = course;
  if (session.purpose === 'watch') {
    const address = day
      ? addressOf(game, { daily: day })
      : withQuery(session.address, { autopilot: undefined });
    return goTo(scene, { label: 'Play myself', address });
  }
  if (!day || day === today() || session.purpose !== 'play') return undefined;
  return goTo(scene, { label: "Today's daily", address: addressOf(game, { daily: TODAY }) });
}

/** A race against the player's best, if that run is kept and no race is on already. */
export function raceYourBest(scene: Scene): Action | undefined {
  const { best, ghosts } = scene.visit;
  const run = best?.score && ghosts.length === 0 ? best.run : undefined;
  return run && goTo(scene, { label: 'Race your best', address: raceOwn(run) });
}

/** Before a run on a new board the computer gets another one, so that the player's cannot be rehearsed. */
export function watchComputer(scene: Scene): Action | undefined {
  const { run, session } = scene.visit;
  if (run.level !== undefined || session.purpose === 'watch') return undefined;
  const asked = session.isFresh ? { options: run.options } : run;
  const address = addressOf(run.game, { ...asked, autopilot: true });
  return goTo(scene, { label: 'Watch', address });
}
