import { usualScreens } from '../../ui/game-screens';
import { birdCabinet } from './cabinet';
import { engine } from './engine';

export { engine };

export const screenFor = usualScreens({ engine, cabinet: birdCabinet });
