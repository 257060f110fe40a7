// The ways to play a game. All that differs between them is decided here, once for each address.
import type { Game } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import { newRun, type Run } from '../core/run';
import type { Stored } from '../data/collection';
import { dayResult } from '../data/dailies';
import { type Day, seedOf, today } from '../data/day';
import { addRecord, bestRuns, hasBest } from '../data/records';
import { type Save, savedRun } from '../data/saves';
import { type Standing, standingAgainst } from '../data/tallies';
import { addressOf, type GameQuery, TODAY } from './address';
import { randomSeed } from './players';

/** Where the scores of solo runs without help go. */
interface Ranking {
  best(options: Options): number;
  enter(run: Run, score: number, id: string): void;
}

/** Another way to play, which the screen offers. */
export interface Offer {
  readonly label: string;
  readonly address: string;
}

export interface Mode {
  readonly game: Game;
  /** What the address fixes. Only a saved run that agrees is taken up. */
  readonly seed?: number;
  readonly options?: Options;
  /** Whether the player may choose other options before the first move. */
  readonly offersOptions: boolean;
  /** Whether the computer plays in the player's place. */
  readonly isWatched?: boolean;
  /** The score to beat. */
  readonly target?: number;
  readonly slot?: Stored<Save>;
  readonly ranking?: Ranking;

  /** Its address, once the player has chosen these options. */
  address(options?: Options): string;
  /** What the player should know of a run in it. */
  caption?(run: Run): string | undefined;
  offer?(): Offer | undefined;
  /** Where a new game is to be played, if no longer here. */
  successor?(): string | undefined;
  /** The lasting count of games against this opponent. */
  standing?(opponent: string): Standing;
  /** Hears that a run has got further. */
  onProgress?(): void;
}

type Particulars = Partial<Mode>;

const own = (game: Game): Particulars => ({
  slot: savedRun(game.id, 'own'),
  ranking: {
    best: (options) => bestRuns(game, options)[0]?.score ?? 0,
    enter: (run, score, id) => score > 0 && addRecord(game, { run, score, id, date: Date.now() }),
  },
  standing: (opponent) => standingAgainst(game.id, opponent),
});

/** A known seed can be practised, so it sets no record. */
const challenge = (game: Game): Particulars => ({
  slot: savedRun(game.id, 'challenge'),
  caption: ({ options }) => (hasBest(game, options) ? 'A challenge sets no record' : undefined),
});

const watch = (game: Game, { seed, options }: GameQuery): Particulars => ({
  isWatched: true,
  offer: () => ({ label: 'Play myself', address: addressOf(game.id, { seed, options }) }),
});

function daily(game: Game, day: Day): Particulars {
  const todays: Offer = { label: "Today's game", address: addressOf(game.id, { daily: TODAY }) };
  const setup = { seed: seedOf(day), options: withDefaults(game.options), offersOptions: false };
  if (day > today())
    return {
      ...setup,
      caption: () => `Daily of ${day}, a future day: nothing is kept`,
      offer: () => todays,
    };

  const result = dayResult(game.id, day);
  const wasOpenedOnTheDay = day === today();
  const isPast = (): boolean => day !== today();
  return {
    ...setup,
    slot: savedRun(game.id, 'daily'),
    ranking: {
      best: () => result.read()?.best ?? 0,
      enter: (_, best) => result.merge({ best, onTheDay: false }),
    },
    caption: () => (isPast() ? `Daily of ${day}, a past day` : `Daily challenge, ${day}`),
    offer: () => (isPast() ? todays : undefined),
    // Whoever came for that day's game as today's wants today's again.
    successor: () =>
      isPast() && (wasOpenedOnTheDay || result.read()?.onTheDay) ? todays.address : undefined,
    // A day counts for the streak from its first move, so a run may go on past midnight.
    onProgress: () => isPast() || result.merge({ best: 0, onTheDay: true }),
  };
}

function particulars(game: Game, query: GameQuery): Particulars {
  if (query.daily) return daily(game, query.daily);
  if (query.autopilot) return watch(game, query);
  return query.seed === undefined ? own(game) : challenge(game);
}

export function modeFor(game: Game, query: GameQuery): Mode {
  const { seed, options, target } = query;
  return {
    ...{ game, seed, options, target },
    // A score to beat belongs to the options that it was made with.
    offersOptions: target === undefined,
    address: (chosen = options) => addressOf(game.id, { ...query, options: chosen }),
    ...particulars(game, query),
  };
}

export function freshRun({ game, seed, isWatched }: Mode, options: Options): Run {
  const run = newRun(game, withDefaults(game.options, options), seed ?? randomSeed());
  return isWatched ? { ...run, help: 'computer' } : run;
}
