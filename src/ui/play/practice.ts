import { listingOf } from '../../games/list';
import type { Pacing } from '../../platform/slices';
import { practiceMode } from '../../play/practice-mode';
import type { Screen } from '../routes';
import type { Route } from '../trail';
import { playScreen } from './play-screen';

export async function screenFor(route: Route, pacing: Pacing): Promise<Screen> {
  const mode = await practiceMode(route.address, pacing);
  const cabinet = await listingOf(mode.game.id)!.cabinet();
  return playScreen(
    mode,
    (mode.mistake && cabinet.teaching?.(mode.mistake)) ?? cabinet,
    route,
    pacing,
  );
}
