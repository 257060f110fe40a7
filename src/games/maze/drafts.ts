// The player's own levels, and those kept from friends.
import { BadInput } from '../../core/bad-input';
import { checksum } from '../../core/checksum';
import { entries, entry, type Stored } from '../../data/collection';
import { levels, type StoredLevel } from '../../data/levels';
import { type Save, savedRun } from '../../data/saves';
import type { ScoredRun } from '../../data/scored-run';
import { transaction } from '../../data/store';
import { draftIn } from './addresses';
import { readSketch, type Sketch, writeSketch } from './rules/text';
import { info } from './info';

export const draft = (id: string): Stored<StoredLevel> => entry(levels, info.id, id);

/** The one last worked on comes first. */
export const allDrafts = (): (StoredLevel & { id: string })[] =>
  entries(levels, info.id)
    .map(({ path, data }) => ({ ...data, id: path[1]! }))
    .sort((a, b) => b.changed - a.changed);

/** The run that is under way on one of them. */
export const draftRun = (): Stored<Save> => savedRun(info.id, 'challenge');

export function removeDraft(id: string): void {
  transaction(() => {
    draft(id).remove();
    if (draftIn(draftRun().read()?.origin ?? '') === id) draftRun().remove();
  });
}

export function storedDraft(id: string): StoredLevel {
  const stored = draft(id).read();
  if (stored) return stored;
  throw new BadInput(
    'This level is not on this device. A level travels in the link that Share makes.',
  );
}

/** The sketch, or why the text is none. */
export function sketchIn(text: string): Sketch | BadInput {
  try {
    return readSketch(text);
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}

/** It is the same for any name and any way of writing the board. */
export function boardOf(text: string): string | undefined {
  const sketch = sketchIn(text);
  return sketch instanceof BadInput ? undefined : writeSketch({ ...sketch, name: '' });
}

/** The best run on the board as it is now, under the level's present name. */
export function bestOn(text: string, best: ScoredRun | undefined): ScoredRun | undefined {
  const board = boardOf(text);
  if (!best || !board || boardOf(best.run.level ?? '') !== board) return undefined;
  return { ...best, run: { ...best.run, level: writeSketch(readSketch(text)) } };
}

export function isKept(text: string): boolean {
  const board = boardOf(text);
  return allDrafts().some((one) => boardOf(one.text) === board);
}

/** It does not become the draft last worked on. */
export const keep = (text: string): boolean =>
  draft(checksum(text) + Date.now().toString(36)).write({ text, changed: 0 });
