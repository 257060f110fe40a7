import type { Setup } from '../../core/run';
import { readAddress, readGameQuery, runPageOf } from '../../play/address';
import { modeAt } from '../../play/opening';
import { visitAt } from '../../ui/game-screens';
import { noteUsed } from '../../ui/pages/levels';
import { playScreen } from '../../ui/play/play-screen';
import { replayScreen } from '../../ui/replay/replay-screen';
import type { ScreenFor } from '../../ui/screen';
import { cabinetFor, plainCabinet } from './cabinet';
import { draft } from './drafts';
import { engineFor } from './drawn-par';
import { info } from './info';
import { listScreen } from './list/level-list';
import { thumbnail } from './list/thumbnail';
import { drawnLevelAt, levelModeAt } from './modes';
import { isReview, openReview } from './review';
import { maze } from './rules/game';
import { problemsIn } from './rules/level';

export { engine } from './engine';

export const thumbnailOf = ({ options, seed }: Setup): unknown =>
  thumbnail(maze.start(options, seed).maze.level);

function asksForLevel(query: URLSearchParams): boolean {
  const { options, daily } = readGameQuery(info.id, query);
  return Boolean(options ?? daily ?? query.get('draft'));
}

/** A draft with a fault cannot be played, so its address leads to where it can be mended. */
function asksForFaultyDraft(query: URLSearchParams): boolean {
  const id = query.get('draft');
  const stored = id ? draft(id).read() : undefined;
  return stored !== undefined && problemsIn(stored.text).length > 0;
}

const reviewScreen: ScreenFor = async (route, pacing) => {
  const engine = await engineFor(drawnLevelAt(route.address), pacing);
  const { mode, adviceOn } = await openReview(engine, route.address, pacing);
  const visit = await visitAt(engine, mode, route, pacing);
  // The review is told while the snake can move, so it does not begin in a pause.
  visit.loop.resume();
  return playScreen(cabinetFor(visit, undefined, adviceOn), visit);
};

export const screenFor: ScreenFor = async (route, pacing) => {
  const { address } = route;
  const runPage = runPageOf(address);
  const { page, query } = readAddress(address);
  if (isReview(address)) return reviewScreen(route, pacing);
  if (page === 'editor' || asksForFaultyDraft(query))
    return (await import('./editor/editor-screen')).editorScreen(route);
  if (!runPage && !asksForLevel(query)) return listScreen(route, pacing);

  const engine = await engineFor(drawnLevelAt(address), pacing);
  if (runPage === 'replay') return replayScreen({ engine, cabinet: plainCabinet }, route, pacing);
  const { mode, draftId } =
    runPage === 'practice'
      ? { mode: await modeAt(engine, address, {}, pacing), draftId: undefined }
      : levelModeAt(engine, address);
  noteUsed(draftId ?? query.get('level') ?? undefined);
  const visit = await visitAt(engine, mode, route, pacing);
  return playScreen(cabinetFor(visit, draftId), visit);
};
