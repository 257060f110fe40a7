// The player's own levels, and those kept from friends.
import { BadInput } from '../../core/bad-input';
import { entries, entry, type Stored } from '../../data/collection';
import { newRunId } from '../../data/run-ids';
import { savedRun } from '../../data/saves';
import type { ScoredRun } from '../../data/scored-run';
import { transaction } from '../../data/store';
import { slotOfDraft } from './addresses';
import { info } from './info';
import { noteUsed } from '../../ui/pages/levels';
import { boardTextOf, readBoard, writeBoard } from './rules/text';
import { noteDeletion } from './stored/deletions';
import { levels } from './stored/levels';
import { firstMark, type Mark, markAfter, shortened } from './stored/marks';
import type { StoredLevel } from './stored/merging';

export interface Draft extends StoredLevel {
  readonly id: string;
}

export const draft = (id: string): Stored<StoredLevel> => entry(levels, info.id, id);

const timeOf = ({ changed, kept = 0 }: StoredLevel): number => changed || kept;

/** All drafts. The one that was last worked on or kept comes first. */
export const allDrafts = (): Draft[] =>
  entries(levels, info.id)
    .map(({ path, data }) => ({ ...data, id: path[1]! }))
    .sort((a, b) => timeOf(b) - timeOf(a));

/** The present time, or a later one if a wrong clock has dated some draft ahead. */
const latestTime = (): number =>
  allDrafts().reduce((time, level) => Math.max(time, timeOf(level) + 1), Date.now() || 1);

/** Whether the level was kept from a friend. Its board stays as it came, so a change makes a copy. */
export const isFromFriend = (id: string): boolean => draft(id).read()?.changed === 0;

const historyOf = ({ marks, past }: StoredLevel): Mark[] => shortened([...marks, ...past]);

/** The last change that this page has made. Only that one can be followed in the same sitting. */
let lastMark: Mark | undefined;

/** Stores a draft's text, and returns whether that will outlast the page. */
export function saveDraft(id: string, text: string): boolean {
  const before = draft(id).read();
  noteUsed(id);
  if (before?.text === text) return draft(id).write(before);
  const previous = before?.marks.find((mark) => mark === lastMark);
  const time = before && previous ? timeOf(before) : latestTime();
  lastMark = previous ? markAfter(previous) : firstMark();
  return draft(id).write({
    text,
    ...(isFromFriend(id) ? { changed: 0, kept: time } : { changed: time }),
    bests: before?.bests ?? [],
    marks: [lastMark],
    past: before ? historyOf(before) : [],
  });
}

/** Deletes a draft with its saved run. Returns the function that brings both back. */
export function removeDraft(id: string): () => void {
  const saved = savedRun(info.id, slotOfDraft(id));
  const level = draft(id).read();
  const run = saved.read();
  transaction(() => {
    draft(id).remove();
    saved.remove();
    if (level) noteDeletion(historyOf(level));
  });
  return () =>
    transaction(() => {
      // The level's marks are among the deleted by now, so it comes back as a change that follows them.
      if (level) draft(id).write({ ...level, marks: [firstMark()], past: historyOf(level) });
      if (run) saved.write(run);
      noteUsed(id);
    });
}

export function storedDraft(id: string): StoredLevel {
  const stored = draft(id).read();
  if (stored) return stored;
  throw new BadInput(
    'This level is not on this device. A level travels in the link that Share makes.',
  );
}

/** The best run on the board as it is now, under one rules version and the level's present name. */
export function bestOn(
  { text, bests }: Pick<StoredLevel, 'text' | 'bests'>,
  version: number,
): ScoredRun | undefined {
  const best = bests.find(({ run }) => run.version === version);
  const board = best && boardTextOf(text);
  if (!best || !board || boardTextOf(best.run.level ?? '') !== board) return undefined;
  return { ...best, run: { ...best.run, level: writeBoard(readBoard(text)) } };
}

/** The id of a draft that has this level's board, under whatever name. */
export function draftWith(text: string): string | undefined {
  const board = boardTextOf(text);
  const drafts = allDrafts();
  const sameText = drafts.find((one) => one.text === text);
  return (sameText ?? drafts.find((one) => boardTextOf(one.text) === board))?.id;
}

/** Keeps a friend's level, unless its board is here already. Returns whether it will outlast the page. */
export function keep(text: string): boolean {
  const id = draftWith(text) ?? newRunId();
  const fresh = { text, changed: 0, kept: latestTime(), bests: [], marks: [firstMark()], past: [] };
  noteUsed(id);
  return draft(id).write(draft(id).read() ?? fresh);
}
