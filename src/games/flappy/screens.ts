import { usualScreens } from '../../ui/game-screens';
import { flappyCabinet } from './cabinet';
import { engine } from './engine';

export const screenFor = usualScreens(engine, () => flappyCabinet);
