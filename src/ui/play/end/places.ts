// What the player can do once a run is over.
import { isMatchWon } from '../../../core/game';
import { findCode } from '../../../core/links/finding';
import { courseOf, dailySetup } from '../../../data/courses';
import { dayRecord } from '../../../data/dailies';
import { today } from '../../../data/day';
import { friendWho } from '../../../data/friends/friends';
import { me } from '../../../data/friends/me';
import { isSamePerson } from '../../../data/friends/person';
import { members } from '../../../data/friends/table';
import { DAILY_PUZZLES, titleOf } from '../../../games/catalog';
import { CONFIRM_KEYS } from '../../../input/keys';
import { addressOf, runAddress, TODAY } from '../../../play/address';
import { dayStateNow } from '../../../play/results';
import { isShareable } from '../../../play/run-links';
import { savedRunFor } from '../../../play/saved-runs';
import { isWeekCode, readWeekCode } from '../../../play/week-links';
import { type Action, type Places, placesOf } from '../../actions';
import type { Offers, Scene } from '../../cabinet';
import { FRIENDS } from '../../navigation';
import { replay, share } from '../../sharing';
import { goTo, otherGame, raceYourBest, startOver, toMenu, wayOut } from '../common-actions';
import { raceResult } from './race-result';

function awaitsResult(game: string): boolean {
  const setup = dailySetup(game, today());
  const isOpen = setup !== undefined && dayStateNow(courseOf(setup)) === 'open';
  return isOpen && !dayRecord(game, today()).dayResult?.points;
}

/** After one of today's dailies, the way to a puzzle that has no result yet. */
function nextPuzzle(scene: Scene): Action | undefined {
  const { course, session } = scene.visit;
  if (course.day !== today() || session.purpose !== 'play') return undefined;
  const game = DAILY_PUZZLES.find((id) => id !== course.game && awaitsResult(id));
  if (!game) return undefined;
  return goTo(scene, {
    label: `Next: ${titleOf(game)}`,
    address: addressOf(game, { daily: TODAY }),
  });
}

/** Whether the run has raced a friend's, and so is meant to be sent back. */
const hasRacedFriend = ({ visit }: Scene): boolean => visit.ghosts.some(({ isMine }) => !isMine);

function shareResult(scene: Scene): Action | undefined {
  const { cabinet, visit, frame } = scene;
  const { run, verdict } = visit;
  const isReply = hasRacedFriend(scene);
  // A friend whose ghost was raced has the level already, and needs no proof of it.
  if (!isReply && !isShareable(run, frame)) return undefined;
  const send = (): void =>
    share({
      run,
      last: frame,
      words: cabinet.words,
      medal: verdict.medal,
      isOwn: true,
      reply: isReply ? raceResult(scene)?.reply : undefined,
    });
  return { label: 'Share', run: send };
}

/** After a race that began at a stranger's link, they can still be added. */
function addSender({ visit, go }: Scene): Action | undefined {
  const codes = visit.ghosts.filter(({ isMine }) => !isMine).map(({ code }) => findCode(code));
  const stranger = codes.filter(isWeekCode).find((code) => {
    const { sender } = readWeekCode(code);
    return !friendWho(sender) && !isSamePerson(sender, me());
  });
  if (!stranger) return undefined;
  const address = runAddress('replay', stranger);
  return { label: 'Add friend', run: () => go({ address, snapshot: { addsFriend: true } }) };
}

/** Beside a day's result, another try may be under way already. */
function retryUnderWay(scene: Scene): Action | undefined {
  const { session } = scene.visit;
  const isUnderWay = session.daily && savedRunFor(session);
  return isUnderWay && goTo(scene, { label: 'Continue', address: session.address });
}

function playAgain(scene: Scene, restart: Action | undefined): Action {
  const { course, verdict, tally } = scene.visit;
  const { game } = scene.visit.loop.cursor;
  const isMidMatch = verdict.isRound && !isMatchWon(game, tally);
  const again = {
    label: isMidMatch ? 'Next round' : 'Play again',
    keys: CONFIRM_KEYS,
    run: () => startOver(scene),
  };
  return course.day || hasRacedFriend(scene) ? again : (restart ?? again);
}

export function endPlaces(scene: Scene): Places {
  const { cabinet, visit, frame, go } = scene;
  const offers = cabinet.offers(scene);
  const { run, course, session, hasReceipt } = visit;
  const isReply = hasRacedFriend(scene);
  const retry = retryUnderWay(scene);
  const again = retry ?? playAgain(scene, offers.restart);
  const sharing = shareResult(scene);
  const [sender, puzzle, other] = [addSender(scene), nextPuzzle(scene), otherGame(scene)];
  // A day has one course, and a race leads back to the friend.
  const { next, list } =
    (course.day && session.purpose === 'play') || isReply ? ({} as Offers) : offers;
  const { showMe, more = [] } = offers;
  const keepTrying = retry ? undefined : offers.keepTrying;

  const tryOn = keepTrying ?? again;

  function lead(): (Action | undefined)[] {
    // Below par there are still points to be had, and that comes before sharing.
    if (hasReceipt && visit.verdict.dayState === 'open') return [tryOn, sharing];
    if (hasReceipt && frame.result.par !== undefined)
      return [sharing, sender ?? puzzle ?? other ?? tryOn];
    if (isReply) return [sharing, tryOn];
    if (next?.leads) return [next, tryOn];
    // A drawn level is finished in order to be sent.
    return [tryOn, next ?? puzzle ?? (run.level === undefined ? undefined : sharing)];
  }

  // After a friend's race, the invitation that it came from has nothing more to offer.
  const menu = isReply ? toMenu(scene) : wayOut(scene);
  const ofLink = isReply ? (cabinet.linkActions?.(run) ?? []) : [];
  const [first, second] = lead().filter(Boolean);
  // Those that matter least come last, since those may go behind More.
  return placesOf({
    lead: [first],
    row: hasReceipt
      ? [menu, second, showMe, puzzle, tryOn, sharing]
      : [menu, showMe, second, other, ...ofLink, list, sharing, puzzle],
    more: [
      sender,
      puzzle,
      other,
      hasReceipt && members()[0] ? goTo(scene, { label: 'Friends', address: FRIENDS }) : undefined,
      course.isPuzzle
        ? undefined
        : { label: 'Replay', run: () => replay(run, session.isFresh, go) },
      again,
      course.day === today() && session.purpose === 'play' ? raceYourBest(scene) : undefined,
      ...more,
    ],
  });
}
