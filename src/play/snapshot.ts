// A save carries the state that its run has reached, so that a long run opens at once. The moves
// are the truth: a snapshot that is damaged, or from another run or release, is thrown away.
import { checksum, CHECKSUM_LENGTH } from '../core/checksum';
import type { Run } from '../core/run';

/** This file's address changes with each release, as the shape of a state may. */
const sealOf = ({ game, seed, steps }: Run, json: string): string =>
  checksum([import.meta.url, game, seed, steps, json].join());

export function takeSnapshot(run: Run, state: unknown): string {
  const json = JSON.stringify(state);
  return sealOf(run, json) + json;
}

export function readSnapshot(run: Run, snapshot = ''): unknown {
  const json = snapshot.slice(CHECKSUM_LENGTH);
  return snapshot.startsWith(sealOf(run, json)) ? JSON.parse(json) : undefined;
}
