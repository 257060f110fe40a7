import { courseOf } from '../../data/courses';
import type { Save } from '../../data/saves';
import type { Link } from '../../ui/navigation';
import { usualWayBack } from '../../ui/saved-runs';
import { draftAt } from './addresses';
import { draftWith } from './drafts';
import { KIND_NAMES, kindOf } from './info';

/** A saved run in Maze goes by its level. */
export function wayBack(save: Save): Link | undefined {
  const { run, origin, ghosts, isFresh } = save;
  const usual = usualWayBack(save);
  if (origin || ghosts || courseOf(run, isFresh).day) return usual;
  if (run.level !== undefined) {
    // A run outlasts its board, and comes back if an Undo in the editor brings the board back.
    const id = draftWith(run.level);
    return id
      ? { label: 'Continue your level', address: draftAt(id, false, run.options.pace) }
      : undefined;
  }
  const kind = kindOf(run.options);
  const label = kind ? `Continue ${KIND_NAMES[kind]}` : `Continue level ${run.options.level}`;
  return usual && { ...usual, label };
}
