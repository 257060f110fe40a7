// The ways to play a game. All that differs between them is decided here, once for each address.
import type { Game, Tally } from '../core/game';
import { type Options, withDefaults } from '../core/options';
import { newRun, type Run } from '../core/run';
import type { Stored } from '../data/collection';
import { dayResult } from '../data/dailies';
import { type Day, seedOf, today } from '../data/day';
import { addRecord, bestRuns } from '../data/records';
import { type Save, savedRun } from '../data/saves';
import { tallyAgainst } from '../data/tallies';
import { addressOf, type GameQuery } from './address';
import { randomSeed } from './players';

/** Where the scores of solo runs without help go. */
interface Ranking {
  best(options: Options): number;
  enter(run: Run, score: number): void;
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
  /** What the player should know of it before the first move. */
  caption?(): string;
  /** The lasting count of games against this opponent. */
  standing?(opponent: string): Stored<Tally>;
  /** Hears that a run has got further. */
  onProgress?(): void;
}

type Particulars = Partial<Mode>;

const own = (game: Game): Particulars => ({
  slot: savedRun(game.id, 'own'),
  ranking: {
    best: (options) => bestRuns(game, options)[0]?.score ?? 0,
    enter: (run, score) => addRecord(game, { run, score, date: Date.now() }),
  },
  standing: (opponent) => tallyAgainst(game.id, opponent),
});

/** A known seed can be practised, so it sets no record. */
const challenge = (game: Game): Particulars => ({ slot: savedRun(game.id, 'challenge') });

function daily(game: Game, day: Day): Particulars {
  const result = dayResult(game.id, day);
  return {
    seed: seedOf(day),
    options: withDefaults(game.options),
    offersOptions: false,
    slot: savedRun(game.id, 'daily'),
    ranking: {
      best: () => result.read()?.best ?? 0,
      enter: (_, best) => result.merge({ best, onTheDay: false }),
    },
    caption: () => `Daily challenge, ${day}`,
    // A day counts for the streak from its first move, so a run may go on past midnight.
    onProgress: () => day === today() && result.merge({ best: 0, onTheDay: true }),
  };
}

function particulars(game: Game, query: GameQuery): Particulars {
  if (query.daily) return daily(game, query.daily);
  if (query.autopilot) return { isWatched: true };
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
