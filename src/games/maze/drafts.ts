// The player's own levels, and those kept from friends.
import { BadInput } from '../../core/bad-input';
import { checksum } from '../../core/checksum';
import { entries, entry, type Stored } from '../../data/collection';
import { savedRun } from '../../data/saves';
import type { ScoredRun } from '../../data/scored-run';
import { transaction } from '../../data/store';
import { slotOfDraft } from './addresses';
import { readSketch, type Sketch, writeSketch } from './rules/text';
import { info } from './info';
import { levels, type StoredLevel } from './stored/levels';

export const draft = (id: string): Stored<StoredLevel> => entry(levels, info.id, id);

/** All drafts. The one that was last worked on comes first. */
export const allDrafts = (): (StoredLevel & { id: string })[] =>
  entries(levels, info.id)
    .map(({ path, data }) => ({ ...data, id: path[1]! }))
    .sort((a, b) => b.changed - a.changed);

/** Whether the level was kept from a friend. Its board stays as it came, so a change makes a copy. */
export const isFromFriend = (id: string): boolean => draft(id).read()?.changed === 0;

/** Stores a draft's text, and returns whether that will outlast the page. */
export function saveDraft(id: string, text: string): boolean {
  const changed = isFromFriend(id) ? 0 : Date.now();
  return draft(id).write({ bests: [], ...draft(id).read(), text, changed });
}

/** Deletes a draft with its saved run. Returns the function that brings both back. */
export function removeDraft(id: string): () => void {
  const saved = savedRun(info.id, slotOfDraft(id));
  const [level, run] = [draft(id).read(), saved.read()];
  transaction(() => {
    draft(id).remove();
    saved.remove();
  });
  return () =>
    transaction(() => {
      if (level) draft(id).write(level);
      if (run) saved.write(run);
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

/** A level's board alone, which is the same for any name and any way of writing it. */
export function boardOf(text: string): string | undefined {
  const sketch = sketchIn(text);
  return sketch instanceof BadInput ? undefined : writeSketch({ ...sketch, name: '' });
}

/** The best run on the board as it is now, under one rules version and the level's present name. */
export function bestOn(
  { text, bests }: Pick<StoredLevel, 'text' | 'bests'>,
  version: number,
): ScoredRun | undefined {
  const best = bests.find(({ run }) => run.version === version);
  const board = best && boardOf(text);
  if (!best || !board || boardOf(best.run.level ?? '') !== board) return undefined;
  return { ...best, run: { ...best.run, level: writeSketch(readSketch(text)) } };
}

/** The id of a draft that has this level's board, under whatever name. */
export function draftWith(text: string): string | undefined {
  const [board, drafts] = [boardOf(text), allDrafts()];
  const sameText = drafts.find((one) => one.text === text);
  return (sameText ?? drafts.find((one) => boardOf(one.text) === board))?.id;
}

/** Keeps a friend's level. It does not become the draft that was last worked on. */
export const keep = (text: string): boolean =>
  draft(checksum(text) + Date.now().toString(36)).write({ text, changed: 0, bests: [] });
