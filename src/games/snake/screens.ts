import { usualScreens } from '../../ui/game-screens';
import { roomsCabinet } from '../rooms/cabinet';
import { snakeCabinet } from './cabinet';
import { engine } from './engine';

export const screenFor = usualScreens(engine, ({ rooms }) =>
  rooms === 'on' ? roomsCabinet : snakeCabinet,
);
