// The ways back to a game's saved runs. They stand on its start screen, or in its list of levels.
import { html, nothing } from 'lit';
import { isMatch, NO_GAMES } from '../core/game';
import { variantOf } from '../core/options';
import { courseOf } from '../data/courses';
import { type Save, waitingRuns } from '../data/saves';
import { infoOf } from '../games/catalog';
import { addressOfSave } from '../play/saved-runs';
import type { Visit } from '../play/visit';
import { dayWords } from './dates';
import type { Link } from './navigation';

function continueWords({ run, isFresh, origin, ghosts, tally = NO_GAMES }: Save): string {
  const { day } = courseOf(run, isFresh);
  if (origin) return 'Continue practice';
  if (day) return `Continue the daily of ${dayWords(day)}`;
  if (ghosts) return 'Continue the race';
  if (isMatch(infoOf(run), run.options)) return `Continue the match, ${tally[0]} to ${tally[1]}`;
  const variant = variantOf(infoOf(run).options, run.options);
  return isFresh ? `Continue ${variant ?? 'your game'}` : 'Continue the challenge';
}

export function usualWayBack(save: Save): Link | undefined {
  const address = addressOfSave(save);
  return address ? { label: continueWords(save), address } : undefined;
}

/** Of runs that fit one address, only the latest can be opened. The others wait behind it. */
const distinct = (links: readonly Link[]): Link[] =>
  links.filter(({ address }, at) => links.findIndex((one) => one.address === address) === at);

const SHOWN_IN_A_LIST = 3;

/** `wayBack` gives no link for a run whose level has gone. */
export function savedRunLinks(game: string, wayBack: (save: Save) => Link | undefined): unknown {
  const links = distinct(waitingRuns(game).flatMap((save) => wayBack(save) ?? []));
  const buttons = (some: readonly Link[]): unknown =>
    html`<div class="buttons">
      ${some.map(({ label, address }) => html`<a class="button good" href=${address}>${label}</a>`)}
    </div>`;
  const older = links.slice(SHOWN_IN_A_LIST);
  return html`${links[0] ? buttons(links.slice(0, SHOWN_IN_A_LIST)) : nothing}
  ${
    older[0] &&
    html`<details>
      <summary>Older saved runs</summary>
      ${buttons(older)}
    </details>`
  }`;
}

/** Whether this is the screen that an arcade game's card on the menu opens. A puzzle has a list instead. */
export const isStartScreen = ({ session, loop }: Visit): boolean =>
  session.isFresh && session.purpose === 'play' && !loop.cursor.game.dailyPuzzle;

/** The runs that a start screen leads to, beside its own. */
export function otherSavedRuns(visit: Visit): Link[] {
  if (!isStartScreen(visit)) return [];
  const others = waitingRuns(visit.run.game).filter(({ id }) => id !== visit.id);
  return distinct(others.flatMap((save) => usualWayBack(save) ?? []));
}
