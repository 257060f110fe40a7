import { entry } from '../../data/collection';
import type { WaitingRun } from '../../data/saves';
import { addressOf } from '../../play/address';
import type { Link } from '../../ui/navigation';
import { draftAt, slotOfDraft } from './addresses';
import { info } from './info';
import { levels } from './stored/levels';

/** A saved run in Maze goes by its level, since its score says little. */
export function wayBack({ kind, slot, run, beat }: WaitingRun): Link | undefined {
  const { options } = run;
  if (kind === 'level') {
    const id = slot.slice(slotOfDraft('').length);
    // A run can outlast its level, as when a file or another tab stores it after the deletion.
    if (!entry(levels, info.id, id).read()) return undefined;
    return { label: 'Continue your level', address: draftAt(id, false, options.pace) };
  }
  if (kind !== 'own' && kind !== 'challenge') return undefined;
  const address = addressOf(info.id, kind === 'own' ? { options } : { ...run, target: beat });
  return { label: `Continue level ${options.level}`, address };
}
