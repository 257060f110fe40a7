import { entry } from '../../data/collection';
import { dayOfSetup } from '../../data/daily-setups';
import { today } from '../../data/day';
import type { WaitingRun } from '../../data/saves';
import { addressOf, TODAY } from '../../play/address';
import type { Link } from '../../ui/navigation';
import { draftAt, slotOfDraft } from './addresses';
import { info, KIND_NAMES, kindOf } from './info';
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
  if (kind === 'daily' && dayOfSetup(run) === today())
    return { label: "Continue today's level", address: addressOf(info.id, { daily: TODAY }) };
  if (kind !== 'own' && kind !== 'challenge') return undefined;
  const made = kindOf(options);
  if (made) return { label: `Continue ${KIND_NAMES[made]}`, address: addressOf(info.id, run) };
  const address = addressOf(info.id, kind === 'own' ? { options } : { ...run, target: beat });
  return { label: `Continue level ${options.level}`, address };
}
