import { readAddress } from '../../play/address';
import { openSession } from '../../play/session';
import { contextOf } from '../../ui/game-screens';
import { noteUsed } from '../../ui/pages/levels';
import { puzzleScreen } from '../../ui/play/puzzle-screen';
import { replayScreen } from '../../ui/replay/replay-screen';
import type { ScreenFor } from '../../ui/screen';
import { LIST_PAGE } from './addresses';
import { cabinetFor, plainCabinet } from './cabinet';
import { engine } from './engine';
import { feathersSolver } from './review/solver';
import { flySketches } from './sketches';

export const screenFor: ScreenFor = async (route, pacing) => {
  flySketches();
  const { page } = readAddress(route.address);
  if (page === 'replay') return replayScreen({ engine, cabinet: plainCabinet }, route, pacing);
  if (page === LIST_PAGE) return (await import('./list/course-list')).listScreen(route, pacing);

  const session = openSession(route.address, contextOf(route));
  noteUsed(session.start.options.level || undefined);
  return puzzleScreen(
    {
      engine,
      solver: feathersSolver,
      cabinetFor: (visit, guide) => cabinetFor(visit, guide, route.hasWayBack),
    },
    session,
    route,
    pacing,
  );
};
