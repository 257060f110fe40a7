import { runOn } from '../../core/run';
import { dailySetup } from '../../data/dailies';
import type { Day } from '../../data/day';
import { cursorOn } from '../../play/engine';
import { Visit } from '../../play/visit';
import { arrivalBy, usualScreens } from '../../ui/game-screens';
import { playScreen } from '../../ui/play/play-screen';
import type { ScreenFor } from '../../ui/screen';
import { feathersCabinet } from './cabinet';
import { engine } from './engine';
import { info } from './info';
import { lessonFor } from './lesson';
import { isLesson, openLesson } from './lesson-mode';
import { type FeathersState, TURNS } from './rules/game';

export { engine };

export function teaser(day: Day): string {
  const { par } = cursorOn(engine, runOn(dailySetup(info.id, day)!)).state as FeathersState;
  return `${TURNS} turns, par ${par}`;
}

const lessonScreen: ScreenFor = async (route, pacing) => {
  const { mode, position, mistake } = await openLesson(engine, route.address, pacing);
  const visit = await Visit.open(engine, mode, arrivalBy(engine, route), pacing);
  // The lesson is told beside the buttons that fly, so it does not begin in a pause.
  if (visit.run.steps === position.flaps.length) visit.loop.resume();
  return playScreen(feathersCabinet(lessonFor(position, mistake)), visit);
};

const usual = usualScreens({ engine, cabinet: feathersCabinet() });

export const screenFor: ScreenFor = (route, pacing) =>
  (isLesson(route.address) ? lessonScreen : usual)(route, pacing);
