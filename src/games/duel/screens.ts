import { usualScreens } from '../../ui/game-screens';
import { duelCabinet } from './cabinet';
import { engine } from './engine';

export { engine };

export const screenFor = usualScreens({ engine, cabinet: duelCabinet });
