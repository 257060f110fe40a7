import { hasChosenOptions, lastOptions } from '../../data/choices';
import { recordLists } from '../../data/records';
import { addressOf } from '../../play/address';
import { latestInfo } from '../catalog';
import { isEndlessLevel, info, type KindName } from './info';

export const LIST = addressOf(info.id);
/** Stands in place of a draft's id, for a level that has yet to be drawn. */
export const NEW_DRAFT = 'new';

export const editorAt = (draft: string): string => `#/editor?draft=${draft}`;

/** The pace last chosen. A new player meets the levels at `turns`, and whoever has only ever driven them drives on. */
export function usualPace(): string {
  const game = latestInfo(info.id);
  if (hasChosenOptions(game)) return lastOptions(game).pace!;
  const paces = [...recordLists(info.id).values()].flatMap(([best]) =>
    best!.par ? best!.run.options.pace! : [],
  );
  return paces.length === 0 || paces.includes('turns') ? 'turns' : lastOptions(game).pace!;
}

/** An endless level has no `turns`. */
function paceFor(isEndless: boolean, pace = usualPace()): string {
  return isEndless && pace === 'turns' ? info.options.pace!.default : pace;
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
