// Keeps a screen's buttons few, by putting the rest behind one called More.
import { html } from 'lit';
import { type Action, buttonsFor, type Places } from '../actions';
import { showDialog } from '../dialog';

const MOST_AT_THE_END = 5;

function behindMore(actions: readonly Action[]): Action {
  function run(): void {
    const closing = actions.map((action): Action => ({
      label: action.label,
      run() {
        dialog.close();
        action.run();
      },
    }));
    const dialog = showDialog('More', html`${buttonsFor(closing)}`);
  }
  return { label: 'More', run };
}

const isShort = ({ label, sign = label }: Action): boolean => sign.length <= 7;

/** Before a run and in a pause, the corner has room for one more short button. */
export function fittedInCorner({ corner, more, ...places }: Places): Places {
  const shown = more.length <= 1 && more.every(isShort) ? more : [behindMore(more)];
  return { ...places, corner: [...shown, ...corner], more: [] };
}

/** Where a run's end has too many buttons even with More, the last of the row go behind it too. */
export function fittedAtEnd({ row, more, ...places }: Places): Places {
  const room = MOST_AT_THE_END - places.lead.length - places.corner.length;
  if (row.length + more.length <= room) return { ...places, row: [...row, ...more], more: [] };
  const hidden = [...row.slice(room - 1), ...more];
  return { ...places, row: [...row.slice(0, room - 1), behindMore(hidden)], more: [] };
}
