import type { Offers } from '../../../ui/cabinet';
import type { Pencil } from './pencil';

/** A gamepad's X and Y press Insert and Backspace. */
export function pencilOffers(pencil: Pencil): Offers {
  const turns = pencil.sketch.flaps.length;
  const rubOut = {
    label: 'Rub out',
    look: turns > 0 ? 'rubber' : 'rubber idle',
    keys: ['arrowleft', 'backspace'],
    repeats: true,
    run: () => pencil.rubOutTo(Math.max(0, turns - 1)),
  };
  return {
    tools: [rubOut],
    unseen: [
      {
        label: 'Point higher',
        keys: ['arrowup'],
        repeats: true,
        run: () => pencil.chooseNext('higher'),
      },
      {
        label: 'Point lower',
        keys: ['arrowdown'],
        repeats: true,
        run: () => pencil.chooseNext('lower'),
      },
      { label: 'Add to sketch', keys: ['arrowright', 'insert'], run: () => pencil.addChosen() },
    ],
  };
}
