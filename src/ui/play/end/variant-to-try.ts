import { html, nothing } from 'lit';
import type { GameInfo } from '../../../core/game';
import { variantOf, variantSwitchOf } from '../../../core/options';
import { recentScores } from '../../../data/history';
import { recordLists } from '../../../data/records';
import { waitingRuns } from '../../../data/saves';
import type { Scene } from '../../cabinet';
import { linkToOther } from '../variants';

function hasTriedVariant({ id, options }: GameInfo): boolean {
  const lists = [...recordLists(id).keys(), ...recentScores(id).map((score) => score.options)];
  return (
    lists.some((list) => list.includes(`${variantSwitchOf(options)}=on`)) ||
    waitingRuns(id).some(({ run }) => variantOf(options, run.options))
  );
}

/** The end of a classic run leads to the variant until that has been tried. */
export function variantToTry({ visit }: Scene): unknown {
  const { game, run } = visit.loop.cursor;
  const link = visit.ending && !variantOf(game.options, run.options) && linkToOther(visit);
  if (!link || hasTriedVariant(game)) return nothing;
  return html`<a class="variant-to-try" href=${link.address}>Try ${link.label}</a>`;
}
