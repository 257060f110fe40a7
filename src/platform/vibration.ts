/** Desktop Chromium has the function but no motor, and in Firefox it does nothing. */
export const canVibrate = (): boolean =>
  'vibrate' in navigator &&
  navigator.maxTouchPoints > 0 &&
  !navigator.userAgent.includes('Firefox');

export function vibrate(pattern: VibratePattern): void {
  // Browsers refuse, noisily, until the first finger has lifted.
  if (!canVibrate() || navigator.userActivation?.hasBeenActive === false) return;
  try {
    navigator.vibrate(pattern);
  } catch {
    // A motor that fails must not stop the game.
  }
}
