import { lastOptions } from '../../data/choices';
import { entry } from '../../data/collection';
import type { WaitingRun } from '../../data/saves';
import { addressOf } from '../../play/address';
import type { Link } from '../../ui/navigation';
import { latestInfo } from '../catalog';
import { isEndlessLevel, info } from './info';
import { levels } from './stored/levels';

export const LIST = addressOf(info.id);
/** Stands in place of a draft's id, for a level that has yet to be drawn. */
export const NEW_DRAFT = 'new';

export const editorAt = (draft: string): string => `#/editor?draft=${draft}`;

/** The pace last chosen, unless the level does not have it. */
function paceFor(isEndless: boolean, pace = lastOptions(latestInfo(info.id)).pace!): string {
  return isEndless && pace === 'turns' ? info.options.pace!.default : pace;
}

export const levelAt = (number: number, pace?: string): string =>
  addressOf(info.id, {
    options: { level: String(number), pace: paceFor(isEndlessLevel(number), pace) },
  });

export const draftAt = (draft: string, isEndless: boolean, pace?: string): string =>
  addressOf(info.id, { options: { draft, pace: paceFor(isEndless, pace) } });

/** The slot in which a run on a drawn level is saved. */
export const slotOfDraft = (draft: string): string => `level-${draft}`;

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
