import type { Action } from '../../../ui/actions';
import type { Pencil } from './pencil';

/** A gamepad's X and Y press Insert and Backspace. */
export function pencilActions(pencil: Pencil): Action[] {
  const unseen = { rank: 'unseen', repeats: true } as const;
  const turns = pencil.sketch.flaps.length;
  return [
    { ...unseen, label: 'Point higher', keys: ['arrowup'], run: () => pencil.chooseNext('higher') },
    { ...unseen, label: 'Point lower', keys: ['arrowdown'], run: () => pencil.chooseNext('lower') },
    {
      label: 'Add to sketch',
      rank: 'unseen',
      keys: ['arrowright', 'insert'],
      run: () => pencil.addChosen(),
    },
    {
      label: 'Rub out',
      rank: 'usual',
      look: turns > 0 ? 'rubber' : 'rubber idle',
      keys: ['arrowleft', 'backspace'],
      repeats: true,
      run: () => pencil.rubOutTo(Math.max(0, turns - 1)),
    },
  ];
}
