// The way from a run that has ended to the lesson on its costliest turn.
import type { Action } from '../../ui/actions';
import type { Scene } from '../../ui/cabinet';
import { afterWarning } from '../../ui/spoilers';
import { lessonOn } from './lesson-mode';
import type { Aloft, Cost } from './rules/game';

function costWords(cost: Cost): string {
  if (cost === 'fatal') return 'led to the crash';
  return cost === 1 ? 'cost a star' : `cost ${cost} stars`;
}

/** Offers the turn that mattered most: a fatal one, or else the first that cost anything. */
export function review({ visit: { run }, frame, go }: Scene<Aloft>): Action[] {
  const { costs } = frame.view;
  const at = costs.includes('fatal') ? costs.indexOf('fatal') : costs.findIndex(Boolean);
  if (at < 0) return [];
  const open = (): void => go({ address: lessonOn(run, at + 1), afresh: true });
  const label = `Turn ${at + 1} ${costWords(costs[at]!)}`;
  return [{ label, rank: 'review', run: () => afterWarning(run, open) }];
}
