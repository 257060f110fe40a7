import { runOn, type Setup } from '../../core/run';
import { readAddress, runPageOf } from '../../play/address';
import { cursorOn } from '../../play/engine';
import { arrivalBy, visitAt } from '../../ui/game-screens';
import { noteUsed } from '../../ui/pages/levels';
import { playScreen } from '../../ui/play/play-screen';
import { replayScreen } from '../../ui/replay/replay-screen';
import type { ScreenFor } from '../../ui/screen';
import { LIST_PAGE } from './addresses';
import { cabinetFor, plainCabinet } from './cabinet';
import { engine } from './engine';
import { listScreen } from './list/course-list';
import { thumbnail } from './list/thumbnail';
import { feathersModeAt } from './modes';
import { lessonCabinet } from './review/cabinet';
import { lessonFor } from './review/lesson';
import { isLesson, openLesson } from './review/lesson-mode';
import type { FeathersState } from './rules/game';

export { engine };

export const thumbnailOf = (setup: Setup): unknown =>
  thumbnail((cursorOn(engine, runOn(setup)).state as FeathersState).start);

const lessonScreen: ScreenFor = async (route, pacing) => {
  const { mode, run, before, flaps } = await openLesson(engine, route.address, pacing);
  const visit = await visitAt(engine, mode, route, pacing);
  // The lesson is told beside the buttons that fly, so it does not begin in a pause.
  if (visit.run.steps === before.flaps.length) visit.loop.resume();
  return playScreen(lessonCabinet(visit, run, lessonFor(before, flaps)), visit);
};

export const screenFor: ScreenFor = async (route, pacing) => {
  const { address } = route;
  if (runPageOf(address) === 'replay')
    return replayScreen({ engine, cabinet: plainCabinet }, route, pacing);
  if (isLesson(address)) return lessonScreen(route, pacing);
  if (readAddress(address).page === LIST_PAGE) return listScreen(route, pacing);

  const mode = await feathersModeAt(engine, address, arrivalBy(engine, route), pacing);
  const visit = await visitAt(engine, mode, route, pacing);
  noteUsed(visit.run.options.level || undefined);
  return playScreen(cabinetFor(visit, route.hasWayBack), visit);
};
