// The player's own levels, and those kept from friends.
import { BadInput } from '../../core/bad-input';
import { withDefaults } from '../../core/options';
import { newRun } from '../../core/run';
import { type Best, bestOn } from '../../data/bests';
import { entries, entry, type Stored } from '../../data/collection';
import { courseOf } from '../../data/courses';
import { newId, stampAfter } from '../../data/order';
import { transaction } from '../../data/store';
import { factsOf, latestInfo } from '../catalog';
import { info } from './info';
import { noteUsed } from '../../ui/pages/levels';
import { boardTextOf, readBoard, writeBoard } from './rules/text';
import { noteDeletion } from './stored/deletions';
import { levels } from './stored/levels';
import { firstRevision, type Revision, revisionAfter, shortened } from './stored/revisions';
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

const latestTime = (): number => stampAfter(allDrafts().map(timeOf)) || 1;

/** Whether the level was kept from a friend. Its board stays as it came, so a change makes a copy. */
export const isFromFriend = (id: string): boolean => draft(id).read()?.changed === 0;

const historyOf = ({ marks, past }: StoredLevel): Revision[] => shortened([...marks, ...past]);

/** The last change that this page has made. Only that one can be followed in the same series. */
let lastRevision: Revision | undefined;

/** Stores a draft's text, and returns whether that will outlast the page. */
export function saveDraft(id: string, text: string): boolean {
  const before = draft(id).read();
  noteUsed(id);
  if (before?.text === text) return draft(id).write(before);
  const previous = before?.marks.find((revision) => revision === lastRevision);
  const time = before && previous ? timeOf(before) : latestTime();
  lastRevision = previous ? revisionAfter(previous) : firstRevision();
  return draft(id).write({
    text,
    ...(isFromFriend(id) ? { changed: 0, kept: time } : { changed: time }),
    marks: [lastRevision],
    past: before ? historyOf(before) : [],
  });
}

/** Deletes a draft, and returns the function that brings it back. Its runs stay with its board. */
export function removeDraft(id: string): () => void {
  const level = draft(id).read();
  transaction(() => {
    draft(id).remove();
    if (level) noteDeletion(historyOf(level));
  });
  return () =>
    transaction(() => {
      // The level's revisions are among the deleted by now, so it comes back as a change that follows them.
      if (level) draft(id).write({ ...level, marks: [firstRevision()], past: historyOf(level) });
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

/** The best result on a level's board. Its run has the level's present name. */
export function bestOnLevel(text: string): Best | undefined {
  if (!boardTextOf(text)) return undefined;
  const game = latestInfo(info.id);
  const setup = {
    ...newRun(game, withDefaults(game.options), 0),
    level: writeBoard(readBoard(text)),
  };
  return bestOn(courseOf(setup, factsOf(setup).usesSeed), setup);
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
  const id = draftWith(text) ?? newId();
  const fresh = { text, changed: 0, kept: latestTime(), marks: [firstRevision()], past: [] };
  noteUsed(id);
  return draft(id).write(draft(id).read() ?? fresh);
}
