// Which level the player has just used, so that the list can bring it into view.

/** A draft's id, or a built-in level's number. */
let lastUsed: string | undefined;

export function noteUsed(level: string | undefined): void {
  lastUsed = level;
}

export const levelLastUsed = (): string | undefined => lastUsed;
