import { readAddress, readGameQuery, runPageOf } from '../../play/address';
import { noteUsed } from '../../ui/pages/levels';
import { puzzleScreen } from '../../ui/play/puzzle-screen';
import { replayScreen } from '../../ui/replay/replay-screen';
import type { ScreenFor } from '../../ui/screen';
import { cabinetFor, plainCabinet } from './cabinet';
import { draft, draftWith } from './drafts';
import { engineFor } from './drawn-par';
import { info } from './info';
import { problemsIn } from './rules/level';
import { draftAtAddress, drawnLevelAt, sessionAt } from './sessions';
import { mazeSolver } from './solver/solver';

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
  const { address } = route;
  const { page, query } = readAddress(address);
  if (page === 'editor' || asksForFaultyDraft(query))
    return (await import('./editor/editor-screen')).editorScreen(route);
  if (!runPageOf(address) && !asksForLevel(query))
    return (await import('./list/level-list')).listScreen(route, pacing);
  if (page === 'replay') {
    const engine = await engineFor(drawnLevelAt(address), pacing);
    return replayScreen({ engine, cabinet: plainCabinet }, route, pacing);
  }

  const { engine, session } = await sessionAt(address, pacing);
  const { level } = session.start;
  const draftId = draftAtAddress(address) ?? (level && draftWith(level));
  noteUsed(draftId ?? query.get('level') ?? undefined);
  return puzzleScreen(
    { engine, solver: mazeSolver, cabinetFor: (visit, guide) => cabinetFor(visit, guide, draftId) },
    session,
    route,
    pacing,
  );
};
