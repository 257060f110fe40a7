import { lastOptions } from '../../data/choices';
import { addressOf } from '../../play/address';
import { latestInfo } from '../catalog';
import { isEndlessLevel, info, type KindName } from './info';

export const LIST = addressOf(info.id);
/** Stands in place of a draft's id, for a level that has yet to be drawn. */
export const NEW_DRAFT = 'new';

export const editorAt = (draft: string): string => `#/editor?draft=${draft}`;

/** A puzzle waits for its player. An endless level cannot, and has the pace last chosen. */
function paceFor(isEndless: boolean, pace?: string): string {
  if (!isEndless) return pace ?? 'turns';
  const wanted = pace ?? lastOptions(latestInfo(info.id)).pace!;
  return wanted === 'turns' ? info.options.pace!.default : wanted;
}

/** With no seed in it, this address makes a new level each time. */
export const newLevelAt = (kind: KindName): string =>
  addressOf(info.id, { options: { level: kind, pace: 'turns' } });

export const levelAt = (number: number, pace?: string): string =>
  addressOf(info.id, {
    options: { level: String(number), pace: paceFor(isEndlessLevel(number), pace) },
  });

export const draftAt = (draft: string, isEndless: boolean, pace?: string): string =>
  addressOf(info.id, { options: { draft, pace: paceFor(isEndless, pace) } });
