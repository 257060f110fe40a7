import { readAddress, readGameQuery, runPageOf } from '../../play/address';
import { usualScreens, visitAt } from '../../ui/game-screens';
import { noteUsed } from '../../ui/pages/levels';
import { playScreen } from '../../ui/play/play-screen';
import type { ScreenFor } from '../../ui/screen';
import { mazeCabinet } from './cabinet';
import { draft } from './drafts';
import { problemsIn } from './editor/desk';
import { editorScreen } from './editor/editor-screen';
import { engine } from './engine';
import { info } from './info';
import { listScreen } from './list/level-list';
import { levelModeAt } from './modes';

export { engine };

const usual = usualScreens({ engine, cabinet: mazeCabinet(undefined) });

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

export const screenFor: ScreenFor = async (route, pacing) => {
  const runPage = runPageOf(route.address);
  const { page, query } = readAddress(route.address);
  if (runPage === 'replay' || runPage === 'practice') return usual(route, pacing);
  if (page === 'editor' || asksForFaultyDraft(query)) return editorScreen(route);
  if (!runPage && !asksForLevel(query)) return listScreen(route, pacing);

  const { mode, draftId } = levelModeAt(engine, route.address);
  noteUsed(draftId ?? query.get('level') ?? undefined);
  return playScreen(mazeCabinet(draftId), await visitAt(engine, mode, route, pacing));
};
