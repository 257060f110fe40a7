import { listingOf } from '../../games/list';
import type { Pacing } from '../../platform/slices';
import { practiceMode } from '../../play/practice-mode';
import type { Screen } from '../routes';
import type { Stop } from '../trail';
import { playScreen } from './play-screen';

export async function screenFor(stop: Stop, pacing: Pacing): Promise<Screen> {
  const mode = await practiceMode(stop.address, pacing);
  const cabinet = await listingOf(mode.game.id)!.cabinet();
  return playScreen(
    mode,
    (mode.mistake && cabinet.teaching?.(mode.mistake)) ?? cabinet,
    stop,
    pacing,
  );
}
