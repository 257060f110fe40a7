// What Maze adds to the reading of an address: the text of a draft, and a seed that lasts.
import type { Pacing } from '../../platform/slices';
import { readAddress, runPageOf, withQuery } from '../../play/address';
import type { Engine } from '../../play/engine';
import { runIn } from '../../play/run-links';
import { openSession, type Session } from '../../play/session';
import { storedDraft } from './drafts';
import { engineFor } from './drawn-par';
import { readLevel } from './rules/level';
import { writeBoard } from './rules/text';

/** The id of the player's own level that an address names. */
export function draftAtAddress(address: string): string | undefined {
  const { query } = readAddress(address);
  return (!runPageOf(address) && !query.has('daily') && query.get('draft')) || undefined;
}

/** The text of the drawn level that an address plays or replays, if it is one. */
export function drawnLevelAt(address: string): string | undefined {
  if (runPageOf(address)) return runIn(address).level;
  const id = draftAtAddress(address);
  return id && writeBoard(readLevel(storedDraft(id).text));
}

export async function sessionAt(
  address: string,
  pacing?: Pacing,
): Promise<{ engine: Engine; session: Session }> {
  const level = drawnLevelAt(address);
  const engine = await engineFor(level, pacing);
  const session = openSession(address, { level });
  if (!session.isFresh || !session.course.isPuzzle) return { engine, session };
  // A new level gets its seed into the address, so that it stays for another try.
  return { engine, session: openSession(withQuery(address, { seed: String(session.start.seed) })) };
}
