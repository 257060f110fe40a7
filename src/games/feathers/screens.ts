import { runOn, type Setup } from '../../core/run';
import { readAddress } from '../../play/address';
import { cursorOn } from '../../play/engine';
import type { Visit } from '../../play/visit';
import type { Cabinet } from '../../ui/cabinet';
import { contextOf, sessionScreen } from '../../ui/game-screens';
import { noteUsed } from '../../ui/pages/levels';
import { replayScreen } from '../../ui/replay/replay-screen';
import type { ScreenFor } from '../../ui/screen';
import { LIST_PAGE } from './addresses';
import { cabinetFor, plainCabinet } from './cabinet';
import { engine } from './engine';
import { listScreen } from './list/course-list';
import { thumbnail } from './list/thumbnail';
import { lessonCabinet } from './review/cabinet';
import type { FeathersState } from './rules/game';
import { sessionAt } from './sessions';

export { engine };

export const thumbnailOf = (setup: Setup): unknown =>
  thumbnail((cursorOn(engine, runOn(setup)).state as FeathersState).start);

export const screenFor: ScreenFor = (route, pacing) => {
  const { page } = readAddress(route.address);
  if (page === 'replay') return replayScreen({ engine, cabinet: plainCabinet }, route, pacing);
  if (page === LIST_PAGE) return listScreen(route, pacing);

  const session = sessionAt(route.address, contextOf(route));
  const cabinetOf = (visit: Visit): Cabinet =>
    session.purpose === 'review' ? lessonCabinet(visit) : cabinetFor(visit, route.hasWayBack);
  noteUsed(session.start.options.level || undefined);
  return sessionScreen({ engine, cabinetFor: cabinetOf }, session, route, pacing);
};
