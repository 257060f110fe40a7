// The ways back to a game's saved runs. They stand on its start screen, or in its list of levels.
import { html, nothing } from 'lit';
import { dayOf } from '../data/day';
import { idOf, type WaitingRun, waitingRuns } from '../data/saves';
import { addressOf, runAddress } from '../play/address';
import type { Visit } from '../play/visit';
import { dayWords } from './dates';
import type { Link } from './navigation';

export function usualWayBack(save: WaitingRun): Link {
  const { kind, run, beat, origin = '', ghosts = [], tally = [0, 0] } = save;
  const link = (name: string, address: string): Link => ({ label: `Continue ${name}`, address });
  if (kind === 'race') return link('the race', runAddress('race', ghosts.at(-1) ?? ''));
  if (kind === 'practice') return link('practice', runAddress('practice', origin));
  if (kind === 'challenge')
    return link('the challenge', addressOf(run.game, { ...run, target: beat }));
  if (kind === 'daily') {
    const daily = dayOf(run.seed);
    return link(`the daily of ${dayWords(daily)}`, addressOf(run.game, { daily }));
  }
  const name = kind === 'match' ? `the match, ${tally[0]} to ${tally[1]}` : 'your game';
  return link(name, addressOf(run.game, { options: run.options }));
}

/** `wayBack` gives no link for a run whose level has gone. */
export function savedRunLinks(
  game: string,
  wayBack: (save: WaitingRun) => Link | undefined,
): unknown {
  const links = waitingRuns(game).flatMap((save) => wayBack(save) ?? []);
  if (links.length === 0) return nothing;
  return html`<div class="buttons">
    ${links.map(({ label, address }) => html`<a class="button good" href=${address}>${label}</a>`)}
  </div>`;
}

/** Whether this is the screen that an arcade game's card on the menu opens. A puzzle has a list instead. */
export const isStartScreen = ({ mode, ghosts, loop }: Visit): boolean =>
  mode.kind === 'own' && ghosts.length === 0 && !loop.cursor.game.dailyPuzzle;

/** The runs that a start screen leads to, beside its own. */
export const otherSavedRuns = (visit: Visit): WaitingRun[] =>
  isStartScreen(visit) ? waitingRuns(visit.run.game).filter((save) => idOf(save) !== visit.id) : [];
