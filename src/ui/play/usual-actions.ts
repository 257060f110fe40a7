// What the player can do in each phase of any game. A cabinet may add to these or leave some out.
import { findCode } from '../../core/links/links';
import type { Options } from '../../core/options';
import { chooseOptions } from '../../data/choices';
import { dayResult } from '../../data/dailies';
import { isFirstTry } from '../../data/courses';
import { gamesOfDay } from '../../data/daily-setups';
import { today } from '../../data/day';
import { friendWho } from '../../data/friends/friends';
import { members } from '../../data/friends/table';
import { changeSettings, settings } from '../../data/settings';
import { DAILY_GAMES, DAILY_PUZZLES, titleOf } from '../../games/catalog';
import { CONFIRM_KEYS } from '../../input/keys';
import { dismissShown } from '../../platform/notices';
import { addressOf, resultAddress, runAddress, TODAY } from '../../play/address';
import { keptResult } from '../../play/day-result';
import { raceOwn } from '../../play/run-links';
import type { Visit } from '../../play/visit';
import { isWeekCode, readWeekCode } from '../../play/week-links';
import { type Action, ranked } from '../actions';
import type { Scene } from '../cabinet';
import { ADD_FRIEND, BACK, FRIENDS, type Link, MENU } from '../navigation';
import { isCrash } from '../result-words';
import { isStartScreen, otherSavedRuns, usualWayBack } from '../saved-runs';
import { isShareable, replay, share } from '../sharing';
import { afterWarning } from '../spoilers';
import { pageBefore } from '../trail';
import { countsTries } from './captions';
import { isDayCard } from './day-card';
import { raceResult } from './race-words';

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
function isDetour({ visit: { mode, ghosts } }: Scene): boolean {
  const from = pageBefore();
  if (['records', 'open', 'friends'].includes(from)) return true;
  return from !== '' && (mode.kind === 'practice' || mode.kind === 'watch' || ghosts.length > 0);
}

/** An installed app on iOS has no Back of its own, so a detour has Back in place of Menu. */
const wayOut = (scene: Scene, rank: Action['rank']): Action =>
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
function otherGame(scene: Scene, rank: Action['rank']): Action[] {
  const { mode, run } = scene.visit;
  if (mode.kind === 'watch')
    return [goTo(scene, { label: 'Play myself', address: mode.playMyself }, rank)];
  if (mode.kind !== 'daily' || mode.day === today()) return [];
  const address = addressOf(run.game, { daily: TODAY });
  return [goTo(scene, { label: "Today's daily", address }, rank)];
}

/** After one of today's dailies, the way to a puzzle that is still unplayed. */
function nextPuzzle(scene: Scene, rank: Action['rank']): Action[] {
  const { mode } = scene.visit;
  if (mode.kind !== 'daily' || mode.day !== today()) return [];
  const game = DAILY_PUZZLES.find((id) => {
    const record = dayResult(id, today());
    return gamesOfDay(today()).includes(id) && !record?.hasResult && !record?.hasEndedWithHelp;
  });
  if (!game) return [];
  const address = addressOf(game, { daily: TODAY });
  return [goTo(scene, { label: `Next: ${titleOf(game)}`, address }, rank)];
}

/** An arcade game's start screen leads to its daily, and to its other saved runs. */
function otherWaysToPlay(scene: Scene): { daily: Action[]; saved: Action[] } {
  const { game } = scene.visit.run;
  const hasDaily = isStartScreen(scene.visit) && DAILY_GAMES.includes(game);
  const daily = { label: 'Daily', address: addressOf(game, { daily: TODAY }) };
  return {
    daily: hasDaily ? [goTo(scene, daily, 'corner')] : [],
    saved: otherSavedRuns(scene.visit).map((save) => goTo(scene, usualWayBack(save), 'more')),
  };
}

/** A race against the player's best, if that run is kept and no race is on already. */
export function raceYourBest(scene: Scene): Action[] {
  const { best, ghosts } = scene.visit;
  const run = best?.score && ghosts.length === 0 ? best.run : undefined;
  if (!run) return [];
  const race = (): void => scene.go({ address: raceOwn(run) });
  return [{ label: 'Race your best', sign: 'Race', rank: 'more', run: race }];
}

/** The way to the result of a daily that has been played already. */
function dayResultAction(scene: Scene): Action[] {
  const { mode, run, ghosts } = scene.visit;
  if (mode.kind !== 'daily' || ghosts.length > 0 || !keptResult(run.game, mode.day)) return [];
  return [goTo(scene, { label: 'Result', address: resultAddress(run.game, mode.day) }, 'corner')];
}

function raceTodaysBest(scene: Scene): Action[] {
  const { mode } = scene.visit;
  return mode.kind === 'daily' && mode.day === today() ? raceYourBest(scene) : [];
}

/** Before the player's own game the computer gets another course, which gives nothing away. */
function watch({ visit, go }: Scene): Action {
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

function readyActions(scene: Scene): Action[] {
  const { visit } = scene;
  const menu = wayOut(scene, 'corner');
  if (visit.tally.some(Boolean))
    return [
      ...otherWaysToPlay(scene).saved,
      { label: 'New game', sign: 'New', rank: 'corner', run: () => startOver(scene) },
      menu,
    ];
  const result = dayResultAction(scene);
  // A puzzle's figures leave no room for both Result and Watch.
  const isCrowded = result.length > 0 && visit.loop.cursor.game.isPuzzle;
  const offersWatch = visit.ghosts.length === 0 && !isCrowded;
  const { daily, saved } = otherWaysToPlay(scene);
  const more = [...(offersWatch ? [watch(scene)] : []), ...saved];
  return [...result, ...daily, ...more, menu, ...otherGame(scene, 'usual')];
}

function runningActions(scene: Scene): Action[] {
  const { loop, mode } = scene.visit;
  const pause = (): void => loop.pause();
  // A lesson and the computer's game begin by themselves, and leave the player's hands free.
  const isAtLeisure = mode.kind === 'watch' || (mode.kind === 'practice' && !loop.isTicking);
  return [
    ...(isAtLeisure && isDetour(scene) ? [goBack(scene, 'corner')] : []),
    { label: 'Pause', sign: '', look: 'pause', rank: 'corner', keys: ['p'], run: pause },
    ...(mode.kind === 'watch' ? otherGame(scene, 'usual') : []),
  ];
}

function pausedActions(scene: Scene): Action[] {
  const { sound } = settings();
  const { daily, saved } = otherWaysToPlay(scene);
  return [
    ...daily,
    ...saved,
    ...otherGame(scene, 'corner'),
    {
      label: sound ? 'Mute' : 'Unmute',
      rank: 'corner',
      run: () => changeSettings({ sound: !sound }),
    },
    wayOut(scene, 'usual'),
    {
      label: scene.visit.mode.kind === 'practice' ? 'Restart' : 'New game',
      rank: 'usual',
      run: () => startOver(scene),
    },
    // The last button lies where Pause was, so a late tap there must cost nothing.
    { label: 'Resume', rank: 'primary', keys: ['p'], run: () => scene.visit.loop.resume() },
  ];
}

/** Whether the run has raced a friend's, and so is meant to be sent back. */
export const hasRacedFriend = ({ visit }: Scene): boolean =>
  visit.ghosts.some(({ isMine }) => !isMine);

function shareResult(scene: Scene): Action[] {
  const { cabinet, visit, frame } = scene;
  const { run, id } = visit;
  const isReply = hasRacedFriend(scene);
  // A friend whose ghost was raced has the level already, and needs no proof of it.
  if (!isReply && !isShareable(run, frame)) return [];
  const send = (): void =>
    share({
      run,
      last: frame,
      words: cabinet.words,
      isOwn: true,
      isFirstTry: countsTries(visit) ? isFirstTry(run, id) : undefined,
      reply: isReply ? raceResult(scene)?.reply : undefined,
    });
  return [{ label: 'Share', rank: isReply || isDayCard(visit) ? 'primary' : 'usual', run: send }];
}

/** After a race that began at a stranger's link, they can still be added. */
function addSender({ visit, go }: Scene): Action[] {
  const codes = visit.ghosts.map(({ code }) => findCode(code)).filter(isWeekCode);
  const stranger = codes.find((code) => !friendWho(readWeekCode(code).sender));
  if (!stranger) return [];
  const add = (): void => go({ address: runAddress('replay', stranger), snapshot: ADD_FRIEND });
  return [{ label: 'Add friend', rank: 'secondary', run: add }];
}

/** Of the usual buttons, those that matter least come last, since those may go behind More. */
function endActions(scene: Scene): Action[] {
  const { cabinet, visit, go } = scene;
  const { run, loop } = visit;
  const again = { label: 'Play again', keys: CONFIRM_KEYS, run: () => startOver(scene) };
  // After a friend's race, the invitation that it came from has nothing more to offer.
  const menu = hasRacedFriend(scene) ? toMenu(scene, 'usual') : wayOut(scene, 'usual');
  const more: Action[] = [
    { label: 'Replay', rank: 'more', run: () => replay(run, go) },
    ...raceTodaysBest(scene),
    ...(loop.cursor.game.isPuzzle && visit.mode.kind !== 'watch' ? [watch(scene)] : []),
  ];
  const onward = [
    ...addSender(scene),
    ...nextPuzzle(scene, 'secondary'),
    ...otherGame(scene, 'secondary'),
  ];
  if (isDayCard(visit))
    return [
      ...shareResult(scene),
      ...onward.slice(0, 1),
      menu,
      { ...again, rank: 'usual' },
      ...onward.slice(1).map((action): Action => ({ ...action, rank: 'more' })),
      ...(members()[0] ? [goTo(scene, { label: 'Friends', address: FRIENDS }, 'more')] : []),
      ...more,
    ];
  if (hasRacedFriend(scene))
    return [
      ...shareResult(scene),
      { ...again, rank: 'secondary' },
      menu,
      ...(cabinet.linkActions?.(run) ?? []),
      ...nextPuzzle(scene, 'usual'),
      ...more,
    ];
  return [
    ...otherGame(scene, 'corner'),
    { ...again, rank: 'primary' },
    ...nextPuzzle(scene, 'secondary'),
    menu,
    ...shareResult(scene),
    ...more,
  ];
}

/** Adds the action that looks back on a run. A day's card has no room for a row of its own. */
export function withLookBack(
  { visit, frame }: Scene,
  actions: Action[],
  lookBack: Action[],
): Action[] {
  if (!isDayCard(visit)) return [...lookBack, ...actions];
  // It stands beside Share if that place is free. After a crash, another try matters more.
  const rank = ranked(actions, 'secondary')[0] ? 'usual' : 'secondary';
  const again = actions.findIndex(({ label }) => label === 'Play again');
  const at = isCrash(visit.loop.cursor.game, frame.result) ? again + 1 : again;
  return actions.toSpliced(at, 0, ...lookBack.map((one): Action => ({ ...one, rank })));
}

export function usualActions(scene: Scene): Action[] {
  const { phase } = scene.frame;
  if (phase === 'ready') return readyActions(scene);
  if (phase === 'paused') return pausedActions(scene);
  return phase === 'over' ? endActions(scene) : runningActions(scene);
}
