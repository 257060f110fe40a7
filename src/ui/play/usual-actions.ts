// What the player can do in each phase of any game. A cabinet may add to these or leave some out.
import { changeSettings, settings } from '../../data/settings';
import { DAILY_GAMES } from '../../games/catalog';
import { addressOf, resultAddress, TODAY } from '../../play/address';
import { keptResult } from '../../play/day-result';
import type { Action } from '../actions';
import type { Scene } from '../cabinet';
import { isStartScreen, otherSavedRuns, usualWayBack } from '../saved-runs';
import { endActions } from './end-actions';
import { goBack, goTo, isDetour, otherGame, startOver, watch, wayOut } from './ways-on';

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

/** The way to the result of a daily that has been played already. */
function dayResultAction(scene: Scene): Action[] {
  const { mode, run, ghosts } = scene.visit;
  if (mode.kind !== 'daily' || ghosts.length > 0 || !keptResult(run.game, mode.day)) return [];
  return [goTo(scene, { label: 'Result', address: resultAddress(run.game, mode.day) }, 'corner')];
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

export function usualActions(scene: Scene): Action[] {
  const { phase } = scene.frame;
  if (phase === 'ready') return readyActions(scene);
  if (phase === 'paused') return pausedActions(scene);
  return phase === 'over' ? endActions(scene) : runningActions(scene);
}
