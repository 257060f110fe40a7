// A day's game: the same for everyone, with its first try and its best kept apart.
import { type Game, NO_RESULT, rank, type Result } from '../core/game';
import { withDefaults } from '../core/options';
import { addDayResult, dayResult, gatherSingleDays } from '../data/dailies';
import { type Day, seedOf, today } from '../data/day';
import { addDayBest, bestRunOn } from '../data/day-bests';
import { savedRun } from '../data/saves';
import { daysPlayed, streakOn } from '../data/streak';
import { DAILY_GAMES } from '../games/list';
import { addressOf, TODAY } from './address';
import type { Mode, Offer } from './modes';
import { raceOwn } from './run-links';

function nextUnplayed(): Offer | undefined {
  const next = DAILY_GAMES.find(({ id }) => !dayResult(id, today()));
  return next && { label: `Next: ${next.title}`, address: addressOf(next.id, { daily: TODAY }) };
}

export function dailyMode(game: Game, day: Day): Mode {
  gatherSingleDays();
  const todays: Offer = { label: "Today's game", address: addressOf(game.id, { daily: TODAY }) };
  const setup = {
    game,
    seed: seedOf(day),
    options: withDefaults(game.options),
    choosable: {},
    address: () => addressOf(game.id, { daily: day }),
  };
  if (day > today())
    return {
      ...setup,
      captions: () => [`Daily of ${day}, a future day: nothing is kept`],
      offer: () => todays,
    };

  const wasOpenedOnTheDay = day === today();
  const isPast = (): boolean => day !== today();
  const isFirst = (id: string): boolean => (dayResult(game.id, day)?.firstId ?? id) === id;

  function add(id: string, result: Result | null): void {
    addDayResult(game.id, day, {
      best: result ?? NO_RESULT,
      // A day counts for the streak from its first move, so a run may go on past midnight.
      onTheDay: !isPast(),
      firstId: dayResult(game.id, day)?.firstId ?? id,
      first: isFirst(id) ? result : null,
    });
  }

  function firstTry(id: string): string | undefined {
    const first = dayResult(game.id, day)?.first;
    if (isFirst(id)) return 'First try';
    return first ? `First try scored ${first.score}` : 'A later try';
  }

  function streak(): string | undefined {
    const days = streakOn(today(), daysPlayed());
    return days > 0 && dayResult(game.id, day)?.onTheDay ? `Streak ${days}` : undefined;
  }

  return {
    ...setup,
    slot: savedRun(game.id, 'daily'),
    ranking: {
      best: () => dayResult(game.id, day)?.best ?? NO_RESULT,
      enter(run, result, id) {
        add(id, result);
        if (rank(game, result, NO_RESULT) < 0) addDayBest(run, result);
      },
    },
    race() {
      const best = bestRunOn(game.id, day);
      return best && !isPast() ? raceOwn(best) : undefined;
    },
    captions: ({ run, id, isOver }) => [
      isPast() ? `Daily of ${day}, a past day` : `Daily challenge, ${day}`,
      run.help ? undefined : firstTry(id),
      isOver ? streak() : undefined,
    ],
    isFirstTry: (_, id) => isFirst(id),
    offer: () => (isPast() ? todays : undefined),
    next: () => (isPast() ? undefined : nextUnplayed()),
    // Whoever came for that day's game as today's wants today's again.
    successor: () =>
      isPast() && (wasOpenedOnTheDay || dayResult(game.id, day)?.onTheDay)
        ? todays.address
        : undefined,
    onProgress: (id) => add(id, null),
  };
}
