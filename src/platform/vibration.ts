import type { GameEvent } from '../core/game';
import { settings } from './settings';

const PATTERNS: Record<GameEvent['kind'], VibratePattern> = {
  turn: 6,
  flap: 6,
  point: 12,
  meal: 16,
  bump: 24,
  crash: [50, 40, 70],
  win: [25, 60, 25, 60, 60],
};

/** Desktop Chromium has the function, but no motor. */
export const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

export function vibrate(kind: GameEvent['kind']): void {
  // Browsers refuse, noisily, until the first finger has lifted.
  if (!settings.vibration || !canVibrate() || navigator.userActivation?.hasBeenActive === false)
    return;
  try {
    navigator.vibrate(PATTERNS[kind]);
  } catch {
    // A motor that fails must not stop the game.
  }
}
