import { usualScreens } from '../../ui/game-screens';
import { feastCabinet } from './cabinet';
import { engine } from './engine';

export const screenFor = usualScreens(engine, () => feastCabinet);
