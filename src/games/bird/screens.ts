import { usualScreens } from '../../ui/game-screens';
import { birdCabinet, gauntletCabinet } from './cabinet';
import { engine } from './engine';

export const screenFor = usualScreens(engine, ({ gauntlet }) =>
  gauntlet === 'on' ? gauntletCabinet : birdCabinet,
);
