import * as v from 'valibot';
import { versionSuffix } from '../core/setup-names';
import { type GameInfo, NO_GAMES, type Outcome, type Tally } from '../core/game';
import { entry, type Collection, type Stored } from './collection';
import { isGamePath, isRunId, longRecord, TallySchema } from './schemas';

/** Games are listed and not just counted, so that those of several devices add up and never double. */
const LedgerSchema = v.object({
  /** For each run's id, the place in a tally that counts it. */
  games: longRecord<0 | 1 | 2>(isRunId, (place) => place === 0 || place === 1 || place === 2),
  /** The bare counts that devices stored in format 1. Equal ones are taken for copies. */
  earlier: v.array(TallySchema),
  /** The highest counts in files of format 1, which may hold the same games as `earlier`. */
  floor: TallySchema,
});

export interface Ledger {
  readonly games: Readonly<Record<string, 0 | 1 | 2>>;
  readonly earlier: readonly Tally[];
  readonly floor: Tally;
}

const EMPTY: Ledger = { games: {}, earlier: [], floor: NO_GAMES };

const tallyOf = (count: (place: 0 | 1 | 2) => number): Tally => [count(0), count(1), count(2)];

/** Wins, losses and draws against each computer opponent. */
export const tallies: Collection<Ledger> = {
  prefix: 'tally',
  schema: (path) =>
    isGamePath(path, 1)
      ? v.union([
          LedgerSchema,
          v.pipe(
            TallySchema,
            v.transform((counts) => ({ ...EMPTY, earlier: [counts] })),
          ),
        ])
      : undefined,
  merge: (ours, theirs) => ({
    // Ours come first to keep their order, and again last so that they win.
    games: { ...ours.games, ...theirs.games, ...ours.games },
    earlier: [
      ...new Map([...ours.earlier, ...theirs.earlier].map((one) => [one.join(), one])).values(),
    ],
    floor: tallyOf((place) => Math.max(ours.floor[place], theirs.floor[place])),
  }),
};

export function totalOf({ games, earlier, floor }: Ledger = EMPTY): Tally {
  const listed: [number, number, number] = [0, 0, 0];
  for (const id in games) listed[games[id]!]++;
  const summed = (place: number): number =>
    earlier.reduce((sum, counts) => sum + counts[place]!, 0);
  return tallyOf((place) => Math.max(floor[place], summed(place)) + listed[place]);
}

const ledgerOf = (game: GameInfo, opponent: string): Stored<Ledger> =>
  entry(tallies, game.id, opponent + versionSuffix(game.version));

/** Screens ask often, and an entry that has not changed is read as the same object. */
const totals = new WeakMap<Ledger, Tally>();

/** The player's wins, losses and draws against one computer opponent. */
export function tallyAgainst(game: GameInfo, opponent: string): Tally {
  const ledger = ledgerOf(game, opponent).read() ?? EMPTY;
  if (!totals.has(ledger)) totals.set(ledger, totalOf(ledger));
  return totals.get(ledger)!;
}

export function countGame(game: GameInfo, opponent: string, id: string, { winner }: Outcome): void {
  ledgerOf(game, opponent).merge({ ...EMPTY, games: { [id]: winner ?? 2 } });
}
