// Which button stands where until a run ends. The game fills its places, and the shell the rest.
import { hasBestRun } from '../../data/dailies';
import { changeSettings, settings } from '../../data/settings';
import { DAILY_GAMES } from '../../games/catalog';
import { addressOf, resultAddress, TODAY } from '../../play/address';
import { type Action, type Places, placesOf } from '../actions';
import type { Offers, Scene } from '../cabinet';
import { isStartScreen, otherSavedRuns } from '../saved-runs';
import {
  goBack,
  goTo,
  isDetour,
  otherGame,
  startOver,
  watchComputer,
  wayOut,
} from './common-actions';
import { otherVariant } from './variants';

function toDaily(scene: Scene): Action | undefined {
  const { game } = scene.visit.run;
  if (!isStartScreen(scene.visit) || !DAILY_GAMES.includes(game)) return undefined;
  return goTo(scene, { label: 'Daily', address: addressOf(game, { daily: TODAY }) });
}

/** The way to the result of a daily that has been played already. */
function toResult(scene: Scene): Action | undefined {
  const { game, day } = scene.visit.course;
  if (!day || scene.visit.session.purpose !== 'play' || !hasBestRun(game, day)) return undefined;
  return goTo(scene, { label: 'Result', address: resultAddress(game, day) });
}

const toSavedRuns = (scene: Scene): Action[] =>
  otherSavedRuns(scene.visit).map((link) => goTo(scene, link));

function readyPlaces(scene: Scene, offers: Offers): Places {
  const { tally, ghosts, course } = scene.visit;
  const corner = [wayOut(scene)];
  const saved = toSavedRuns(scene);
  if (tally.some(Boolean))
    return placesOf({
      corner,
      more: [{ label: 'New game', run: () => startOver(scene) }, ...saved],
    });
  const shown = course.isPuzzle ? offers.showMe : watchComputer(scene);
  const { lead = [], more = [], tools = [], unseen, list } = offers;
  return placesOf({
    corner,
    more: [
      ...(ghosts[0] ? [] : [shown, toResult(scene)]),
      toDaily(scene),
      otherGame(scene),
      ...more,
      ...saved,
    ],
    lead,
    row: lead[0] ? [] : [list, ...tools, otherVariant(scene)],
    unseen,
  });
}

function runningPlaces(scene: Scene, { showMe, tools = [], unseen }: Offers): Places {
  const { loop, session } = scene.visit;
  const isWatched = session.purpose === 'watch';
  // A review and the computer's game begin by themselves, and leave the player's hands free.
  const isAtLeisure = isWatched || (session.purpose !== 'play' && !loop.isTicking);
  const pause = { label: 'Pause', sign: '||', look: 'pause', keys: ['p'], run: () => loop.pause() };
  return placesOf({
    corner: [isAtLeisure && isDetour(scene) ? goBack(scene) : showMe, pause],
    row: isWatched ? [otherGame(scene)] : tools,
    unseen,
  });
}

function pausedPlaces(scene: Scene, { list, restart, showMe, more = [] }: Offers): Places {
  const { session, loop } = scene.visit;
  const { sound } = settings();
  const mute = { label: sound ? 'Mute' : 'Unmute', run: () => changeSettings({ sound: !sound }) };
  const anew = { label: session.origin ? 'Restart' : 'New game', run: () => startOver(scene) };
  return placesOf({
    corner: [mute],
    more: [
      otherVariant(scene),
      toDaily(scene),
      otherGame(scene),
      toResult(scene),
      showMe,
      ...more,
      ...toSavedRuns(scene),
    ],
    lead: [{ label: 'Resume', keys: ['p'], run: () => loop.resume() }],
    row: [wayOut(scene), list, restart ?? anew],
  });
}

export function placesIn(scene: Scene): Places {
  const { cabinet, frame } = scene;
  const offers = cabinet.offers(scene);
  if (frame.phase === 'ready') return readyPlaces(scene, offers);
  return frame.phase === 'paused' ? pausedPlaces(scene, offers) : runningPlaces(scene, offers);
}
