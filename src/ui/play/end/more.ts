// Keeps the buttons at a run's end few, by putting the rest behind one called More.
import { html } from 'lit';
import { buttonsFor, closingDialog, type Places } from '../../actions';
import { showDialog } from '../../dialog';

/** Beside the solid one. */
const MOST_IN_THE_ROW = 3;

export function fittedAtEnd({ lead, row, more, ...places }: Places): Places {
  const all = [...row, ...more];
  const hidden = all.length > MOST_IN_THE_ROW ? all.splice(MOST_IN_THE_ROW - 1) : [];
  const showHidden = (): unknown =>
    showDialog('More', html`${buttonsFor(hidden.map(closingDialog))}`);
  const last = hidden[0] ? [{ label: 'More', run: showHidden }] : [];
  return { ...places, lead, row: [...all, ...last], more: [] };
}
