// A race is a run with ghosts. It is played in the mode that its course belongs to.
import { BadInput } from '../core/bad-input';
import { hasBest, type Outcome, rank } from '../core/game';
import { findCode } from '../core/links/links';
import { runOn, sameSetup, type Setup } from '../core/run';
import { friendsRoutes } from '../data/friends/table';
import { slotOn } from '../data/saves';
import { infoOf } from '../games/catalog';
import type { Pacing } from '../platform/slices';
import { runAddress, WITH_FRIENDS } from './address';
import { cursorOn, type Engine, playThrough } from './engine';
import type { Moment } from './frame';
import { Ghost } from './ghost';
import { keeperFor } from './keeper';
import { dailyDayOf, dailyMode, type Mode } from './modes';
import { byCourse, type Ranking } from './rankings';
import { codeOf, MINE, runIn } from './run-links';
import { bySuffix, senderIn } from './sender';

/**
 * The race against the run in an address. On a day's course it is that daily. Elsewhere its seed is
 * known, so it sets no record, unless the course leaves nothing to chance and has its own `records`.
 */
export function raceMode(engine: Engine, address: string, records: Ranking | null = null): Mode {
  const setup = runOn(runIn(address));
  const code = findCode(address) + (address.includes(MINE) ? MINE : bySuffix(senderIn(address)));
  const race = { address: runAddress('race', code), ghosts: [code] };
  const day = dailyDayOf(setup);
  if (day) return { ...dailyMode(engine, day), ...race };

  const kind = records ? 'own' : 'challenge';
  return {
    ...race,
    kind,
    scoreToBeat: undefined,
    choices: null,
    start: () => cursorOn(engine, setup),
    keeper: keeperFor({
      kind,
      game: setup.game,
      slot: slotOn('race', setup),
      fits: ({ run }) => sameSetup(run, setup),
      wayBack: {},
      ranking: records ?? byCourse,
    }),
  };
}

/** A daily as a race against the friends' first tries, once the player's own is over. */
export function withFriends(mode: Mode): Mode {
  const routes = friendsRoutes(mode.start().run);
  const ghosts = routes.map(({ run, member }) => codeOf(run) + bySuffix(member.name));
  return { ...mode, ghosts, address: mode.address + WITH_FRIENDS };
}

export async function loadGhost(engine: Engine, code: string, pacing?: Pacing): Promise<Ghost> {
  return new Ghost(await playThrough(engine, runIn(code), pacing), code);
}

/** A stored ghost that proves damaged is left out, since it must not cost the player their run. */
export async function loadStoredGhosts(
  engine: Engine,
  setup: Setup,
  codes: readonly string[],
  pacing?: Pacing,
): Promise<Ghost[]> {
  const ghosts: Ghost[] = [];
  for (const code of codes) {
    try {
      if (sameSetup(runIn(code), setup)) ghosts.push(await loadGhost(engine, code, pacing));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  }
  return ghosts;
}

/** A win comes before a draw, and a draw before a loss. */
function orderOf(outcome: Outcome | null): number {
  if (outcome?.winner === 0) return 0;
  return outcome?.winner === 1 ? 2 : 1;
}

/**
 * Negative if the end `a` is better than the end `b` of a run on the same course. Against the computer
 * only the outcome counts, since a length that wins ends the game. Two friends have nothing to compare.
 */
export function compareEnds(setup: Setup, a: Moment, b: Moment): number | undefined {
  const game = infoOf(setup);
  if (hasBest(game, setup.options)) return rank(game, a.result, b.result);
  return game.opponent?.(setup.options) ? orderOf(a.outcome) - orderOf(b.outcome) : undefined;
}

/** The ghost with the best result, which is the one to beat. */
export const bestGhost = (ghosts: readonly Ghost[]): Ghost | undefined =>
  ghosts.toSorted((a, b) => compareEnds(a.run, a.last, b.last) ?? 0)[0];
