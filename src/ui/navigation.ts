let afresh = false;

export function goTo(address: string): void {
  location.hash = address;
}

export const goToMenu = (): void => goTo('#/');

/** Opens a game without taking up its saved run. Not in the address, so that a reload does. */
export function goToNewGame(address: string): void {
  afresh = true;
  goTo(address);
}

export function takeNewGameWish(): boolean {
  const wished = afresh;
  afresh = false;
  return wished;
}
