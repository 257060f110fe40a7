import type { WaitingRun } from '../../data/saves';
import { addressOf } from '../../play/address';
import type { Link } from '../../ui/navigation';
import { usualWayBack } from '../../ui/saved-runs';
import { draftAt, slotOfDraft } from './addresses';
import { draft } from './drafts';
import { info, KIND_NAMES, kindOf } from './info';

/** A saved run in Maze goes by its level. */
export function wayBack(save: WaitingRun): Link | undefined {
  const { kind, slot, run } = save;
  if (kind === 'level') {
    const id = slot.slice(slotOfDraft('').length);
    // A run can outlast its level, as when a file or another tab stores it after the deletion.
    if (!draft(id).read()) return undefined;
    return { label: 'Continue your level', address: draftAt(id, false, run.options.pace) };
  }
  const usual = usualWayBack(save);
  if (kind !== 'own' && kind !== 'challenge') return usual;
  const made = kindOf(run.options);
  if (made) return { label: `Continue ${KIND_NAMES[made]}`, address: addressOf(info.id, run) };
  return { ...usual, label: `Continue level ${run.options.level}` };
}
