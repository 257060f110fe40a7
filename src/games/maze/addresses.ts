import { lastOptions } from '../../data/choices';
import type { Save } from '../../data/saves';
import { addressOf } from '../../play/address';
import { isEndlessLevel, info } from './info';

export const LIST = addressOf(info.id);
/** In place of a draft's id. */
export const NEW_DRAFT = 'new';

export const editorAt = (draft: string): string => `#/editor?draft=${draft}`;

/** The pace last chosen, unless the level does not have it. */
function paceFor(isEndless: boolean, pace = lastOptions(info).pace!): string {
  return isEndless && pace === 'turns' ? info.options.pace!.default : pace;
}

export const levelAt = (number: number, pace?: string): string =>
  addressOf(info.id, {
    options: { level: String(number), pace: paceFor(isEndlessLevel(number), pace) },
  });

export const draftAt = (draft: string, isEndless: boolean, pace?: string): string =>
  addressOf(info.id, { options: { draft, pace: paceFor(isEndless, pace) } });

/** The `origin` of a run on a player's level is its id, and after a hyphen what tells its versions apart. */
export const draftIn = (origin: string): string => origin.split('-')[0]!;

export function addressOfSave({ run, origin, beat }: Save, isChallenge: boolean): string {
  if (origin) return draftAt(draftIn(origin), false, run.options.pace);
  return addressOf(info.id, {
    options: run.options,
    ...(isChallenge && { seed: run.seed, target: beat }),
  });
}
