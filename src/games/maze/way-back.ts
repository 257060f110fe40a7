import type { Run } from '../../core/run';
import { courseOf } from '../../data/courses';
import type { Save } from '../../data/saves';
import type { Link } from '../../ui/navigation';
import { usualWayBack } from '../../ui/saved-runs';
import { draftAt } from './addresses';
import { draftWith } from './drafts';
import { KIND_NAMES, kindOf } from './info';
import { boardIn } from './rules/text';

function levelName({ level, options }: Run): string {
  const kind = kindOf(options);
  if (level === undefined) return kind ? KIND_NAMES[kind] : `level ${options.level}`;
  return boardIn(level)?.name || 'a drawn level';
}

/** A saved run in Maze goes by its level. */
export function wayBack(save: Save): Link | undefined {
  const { run, origin, ghosts, isFresh } = save;
  const usual = usualWayBack(save);
  if (origin || courseOf(run, isFresh).day) return usual;
  if (ghosts) return usual && { ...usual, label: `Continue the race on ${levelName(run)}` };
  if (run.level !== undefined) {
    // A run outlasts its board, and comes back if an Undo in the editor brings the board back.
    const id = draftWith(run.level);
    return id
      ? { label: 'Continue your level', address: draftAt(id, false, run.options.pace) }
      : undefined;
  }
  return usual && { ...usual, label: `Continue ${levelName(run)}` };
}
