// The actions that lead from one run to another, or to another screen.
import type { Options } from '../../core/options';
import { chooseOptions } from '../../data/choices';
import { today } from '../../data/day';
import { dismissShown } from '../../platform/notices';
import { addressOf, TODAY } from '../../play/address';
import { raceOwn } from '../../play/run-links';
import type { Visit } from '../../play/visit';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import { BACK, type Link, MENU } from '../navigation';
import { afterWarning } from '../spoilers';
import { pageBefore } from '../trail';

export const goTo = (
  { go }: Pick<Scene, 'go'>,
  { label, address }: Link,
  rank: Action['rank'],
): Action => ({ label, rank, run: () => go({ address }) });

export const toMenu = (scene: Pick<Scene, 'go'>, rank: Action['rank']): Action =>
  goTo(scene, { label: 'Menu', address: MENU }, rank);

export const goBack = (scene: Pick<Scene, 'go'>, rank: Action['rank']): Action =>
  goTo(scene, { label: 'Back', address: BACK }, rank);

/** Whether the game is a detour from another screen than the menu. */
export function isDetour({ visit: { mode, ghosts } }: Scene): boolean {
  const from = pageBefore();
  if (['records', 'open', 'friends'].includes(from)) return true;
  return from !== '' && (mode.kind === 'practice' || mode.kind === 'watch' || ghosts.length > 0);
}

/** An installed app on iOS has no Back of its own, so a detour has Back in place of Menu. */
export const wayOut = (scene: Scene, rank: Action['rank']): Action =>
  isDetour(scene) ? goBack(scene, rank) : toMenu(scene, rank);

/** The actions but those with these labels. */
export const without = (actions: readonly Action[], ...labels: string[]): Action[] =>
  actions.filter(({ label }) => !labels.includes(label));

/** Begins a game with other options, which are remembered for the next time. */
export function choose(visit: Visit, options: Options): void {
  const { choices } = visit.mode;
  if (!choices) return;
  chooseOptions(visit.loop.cursor.game, options);
  visit.changeTo(choices.modeWith(options));
}

/** Where the next run is played, if not at this address. */
function nextAddress({ visit }: Scene): string | undefined {
  const { mode, run, ghosts, ending, best, openedOn } = visit;
  if (ghosts.length > 0) {
    // Whoever races their own best gets the new best as the next ghost.
    const hasOutrunThemselves = ending?.isNewBest && ghosts.every(({ isMine }) => isMine);
    return hasOutrunThemselves && best?.run ? raceOwn(best.run) : undefined;
  }
  const wasLeftOvernight = mode.kind === 'daily' && mode.day === openedOn && mode.day < today();
  return wasLeftOvernight ? addressOf(run.game, { daily: TODAY }) : undefined;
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
export function otherGame(scene: Scene, rank: Action['rank']): Action[] {
  const { mode, run } = scene.visit;
  if (mode.kind === 'watch')
    return [goTo(scene, { label: 'Play myself', address: mode.playMyself }, rank)];
  if (mode.kind !== 'daily' || mode.day === today()) return [];
  const address = addressOf(run.game, { daily: TODAY });
  return [goTo(scene, { label: "Today's daily", address }, rank)];
}

/** A race against the player's best, if that run is kept and no race is on already. */
export function raceYourBest(scene: Scene): Action[] {
  const { best, ghosts } = scene.visit;
  const run = best?.score && ghosts.length === 0 ? best.run : undefined;
  if (!run) return [];
  const race = (): void => scene.go({ address: raceOwn(run) });
  return [{ label: 'Race your best', sign: 'Race', rank: 'more', run: race }];
}

/** Before the player's own game the computer gets another course, which gives nothing away. */
export function watch({ visit, go }: Scene): Action {
  const { run, mode, ending } = visit;
  const isThisCourse = mode.kind !== 'own' || ending !== undefined;
  const asked = isThisCourse ? run : { options: run.options };
  const show = (): void => go({ address: addressOf(run.game, { ...asked, autopilot: true }) });
  return {
    label: 'Watch',
    rank: 'more',
    run: isThisCourse ? () => afterWarning(run, show) : show,
  };
}
