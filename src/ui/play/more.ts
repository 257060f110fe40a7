// Keeps a screen's buttons few, by putting the rest behind one called More.
import { html } from 'lit';
import { type Action, buttonsFor, ranked } from '../actions';
import { showDialog } from '../dialog';

const MOST_AT_THE_END = 5;

function behindMore(actions: readonly Action[], rank: Action['rank']): Action {
  function run(): void {
    const closing = actions.map((action): Action => ({
      label: action.label,
      rank: 'usual',
      run() {
        dialog.close();
        action.run();
      },
    }));
    const dialog = showDialog('More', html`${buttonsFor(closing)}`);
  }
  return { label: 'More', rank, run };
}

const withRank = (actions: readonly Action[], from: Action['rank'], to: Action['rank']): Action[] =>
  actions.map((action) => (action.rank === from ? { ...action, rank: to } : action));

const isOneWord = ({ label, sign = label }: Action): boolean => !sign.includes(' ');

/** Before a run and in a pause, the corner has room for one more word. */
export function fittedInCorner(actions: readonly Action[]): Action[] {
  const more = ranked(actions, 'more');
  if (more.length <= 1 && more.every(isOneWord)) return withRank(actions, 'more', 'corner');
  return [behindMore(more, 'corner'), ...actions.filter((action) => !more.includes(action))];
}

/** Where a run's end has too many buttons even with More, the last of the usual ones go behind it too. */
export function fittedAtEnd(actions: readonly Action[]): Action[] {
  if (actions.length <= MOST_AT_THE_END) return withRank(actions, 'more', 'usual');
  const more = ranked(actions, 'more');
  const excess = actions.length - more.length + 1 - MOST_AT_THE_END;
  const hidden = [...(excess > 0 ? ranked(actions, 'usual').slice(-excess) : []), ...more];
  return [...actions.filter((action) => !hidden.includes(action)), behindMore(hidden, 'usual')];
}
