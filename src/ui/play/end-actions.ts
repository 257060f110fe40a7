// What the player can do once a run is over.
import { findCode } from '../../core/links/links';
import { dayResult } from '../../data/dailies';
import { isFirstTry } from '../../data/courses';
import { gamesOfDay } from '../../data/daily-setups';
import { today } from '../../data/day';
import { friendWho } from '../../data/friends/friends';
import { members } from '../../data/friends/table';
import { DAILY_PUZZLES, titleOf } from '../../games/catalog';
import { CONFIRM_KEYS } from '../../input/keys';
import { addressOf, runAddress, TODAY } from '../../play/address';
import { isWeekCode, readWeekCode } from '../../play/week-links';
import { type Action, ranked } from '../actions';
import type { Scene } from '../cabinet';
import { ADD_FRIEND, FRIENDS } from '../navigation';
import { isCrash } from '../result-words';
import { isShareable, replay, share } from '../sharing';
import { countsTries } from './captions';
import { isDayCard } from './day-card';
import { raceResult } from './race-words';
import { goTo, otherGame, raceYourBest, startOver, toMenu, watch, wayOut } from './ways-on';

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

function raceTodaysBest(scene: Scene): Action[] {
  const { mode } = scene.visit;
  return mode.kind === 'daily' && mode.day === today() ? raceYourBest(scene) : [];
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
export function endActions(scene: Scene): Action[] {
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
  // The action stands beside Share if that place is free. After a crash it comes after Play again.
  const rank = ranked(actions, 'secondary')[0] ? 'usual' : 'secondary';
  const again = actions.findIndex(({ label }) => label === 'Play again');
  const at = isCrash(visit.loop.cursor.game, frame.result) ? again + 1 : again;
  return actions.toSpliced(at, 0, ...lookBack.map((one): Action => ({ ...one, rank })));
}
