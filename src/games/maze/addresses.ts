import { lastOptions } from '../../data/choices';
import { addressOf } from '../../play/address';
import { latestInfo } from '../catalog';
import { isEndlessLevel, info } from './info';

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
