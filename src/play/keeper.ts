// A keeper stands between a mode's runs and storage: it loads them, saves them and ranks them.
import {
  addToTally,
  hasBest,
  isMatch,
  isMatchWon,
  NO_GAMES,
  type Outcome,
  rank,
  type Result,
  type Tally,
} from '../core/game';
import { type Run, runOn, type Setup } from '../core/run';
import { noteRouteSeen, noteTry } from '../data/courses';
import { dayOfSetup } from '../data/daily-setups';
import { today } from '../data/day';
import { hasEnded, markEnded } from '../data/ended';
import { noteOwnTry } from '../data/friends/me';
import { addToHistory } from '../data/history';
import { newRunId } from '../data/run-ids';
import { idOf, isFinished, removeOldSaves, type Save, savedRun } from '../data/saves';
import { transaction } from '../data/store';
import { countGame } from '../data/tallies';
import { hasSecretRoute, infoOf } from '../games/catalog';
import { askToPersist } from '../platform/persist';
import { type Best, noteAssistedDay, type Ranking } from './rankings';

/** One try at a course, as far as it has come. */
export interface Attempt extends Save {
  readonly id: string;
}

/** What came of a run that has ended. */
export interface Ending {
  /** Whether the run is a new best that will outlast the page. */
  readonly isNewBest: boolean;
  /** In a match, all rounds up to and including this one. */
  readonly tally: Tally;
}

export interface Keeper {
  /** The saved run that the mode goes on with, if there is one. */
  load(): Save | undefined;
  /** Whatever is saved in the mode's place, and so would be replaced by a new run. */
  occupant(): Save | undefined;
  save(attempt: Attempt): void;
  /** Gives up the saved run with this id. */
  discard(id: string): void;
  /** Moves the saved run out of the way, if it has proved damaged. */
  setAside(): void;
  /** The result that a run on this course is compared with, unless runs here are not ranked. */
  best(setup: Setup): Best | undefined;
  finish(attempt: Attempt, result: Result, outcome: Outcome): Ending;
}

/** How one mode keeps its runs. */
interface KeeperOptions {
  readonly kind: 'own' | 'daily' | 'challenge' | 'practice';
  readonly game: string;
  readonly slot: string;
  /** Whether the run in that slot is one that this mode's address asks for. */
  fits(save: Save): boolean;
  /** What is saved with each run, so that the menu can lead back to this mode. */
  readonly wayBack: Pick<Save, 'beat' | 'origin'>;
  readonly ranking: Ranking | null;
}

export function keeperFor({ kind, game, slot, fits, wayBack, ranking }: KeeperOptions): Keeper {
  const stored = savedRun(game, slot);

  function occupant(): Save | undefined {
    const save = stored.read();
    return save && !isFinished(save) ? save : undefined;
  }

  function write(attempt: Attempt): void {
    const isNewSlot = !stored.read();
    stored.write({ ...attempt, ...wayBack, date: Date.now() });
    if (isNewSlot) removeOldSaves(game);
  }

  function discard(id: string): void {
    // Another tab may have put a run of its own in the slot.
    const save = stored.read();
    if (save && idOf(save) === id) stored.remove();
  }

  function noteAttempt({ run, id }: Attempt): void {
    // An arcade game's random course is never met twice, and a level cannot be spoiled.
    if (kind === 'own' && !hasSecretRoute(run)) return;
    // A day counts for the streak from its first move, so a run may go on past midnight.
    noteTry(run, id, kind === 'daily' && dayOfSetup(run) === today());
  }

  const best = (setup: Setup): Best | undefined =>
    hasBest(infoOf(setup), setup.options) ? ranking?.best(setup) : undefined;

  /** Counts a run that was played without help, and returns whether it is a new best. */
  function count({ run, id }: Attempt, result: Result, outcome: Outcome): boolean {
    const info = infoOf(run);
    const before = best(run);
    const opponent = info.opponent?.(run.options);
    if (before) ranking?.enter({ run, ...result }, id);
    if (opponent && kind === 'own') countGame(info, opponent, id, outcome);
    addToHistory(run, result.score, id);
    // A known seed can be practised, so a challenge sets no record. Nor is a crash in a puzzle a feat.
    if (kind === 'challenge' || (info.isPuzzle && result.par === undefined)) return false;
    return before !== undefined && rank(info, result, before) < 0;
  }

  /** Between two rounds, a match is saved as a run that has no steps yet. */
  function saveMatch(run: Run, tally: Tally): void {
    if (!isMatchWon(infoOf(run), tally) && !occupant())
      write({ run: runOn(run), score: 0, id: newRunId(), tally });
  }

  return {
    occupant,
    discard,
    best,
    setAside: stored.setAside,
    load() {
      const save = occupant();
      return save && fits(save) ? save : undefined;
    },
    save(attempt) {
      transaction(() => {
        noteAttempt(attempt);
        if (!hasEnded(game, attempt.id)) write(attempt);
      });
      askToPersist();
    },
    finish(attempt, result, outcome) {
      const { run, id, ghosts } = attempt;
      const isRound = isMatch(infoOf(run), run.options) && kind !== 'practice' && !ghosts;
      const tally = isRound ? addToTally(attempt.tally ?? NO_GAMES, outcome) : NO_GAMES;
      let isNewBest = false;
      // All of this is stored or none, so the saved run never goes without its result.
      const isStored = transaction(() => {
        noteAttempt(attempt);
        discard(id);
        if (hasEnded(game, id)) return;
        if (!run.help) isNewBest = count(attempt, result, outcome);
        else if (kind === 'daily') noteAssistedDay({ run, ...result }, id);
        if (kind === 'daily') noteOwnTry(run, id, result);
        markEnded(game, id);
        if (isRound) saveMatch(run, tally);
      });
      askToPersist();
      return { isNewBest: isNewBest && isStored, tally };
    },
  };
}

/** Nothing of the computer's runs is kept, but to watch it play a puzzle is to see the best route. */
export const watchKeeper: Keeper = {
  load: () => undefined,
  occupant: () => undefined,
  discard() {},
  setAside() {},
  best: () => undefined,
  save({ run }) {
    if (hasSecretRoute(run)) noteRouteSeen(run);
  },
  finish(attempt) {
    this.save(attempt);
    return { isNewBest: false, tally: NO_GAMES };
  },
};
