// What the menu shows of the stored data.
import type { GameInfo } from '../../core/game';
import { newRun } from '../../core/run';
import { lastOptions } from '../../data/choices';
import { readInOneGo } from '../../data/collection';
import type { CourseRecord } from '../../data/course-record';
import { dailySetup, dayResult } from '../../data/dailies';
import { today } from '../../data/day';
import { hasAnyEnded } from '../../data/ended';
import { type Member, members } from '../../data/friends/table';
import { type Achievement, achievementIn, dailyMedal } from '../../data/medals';
import { bestRuns, recordLists } from '../../data/records';
import { savedRun, slotOn, type WaitingRun, waitingRuns } from '../../data/saves';
import { daysPlayed, streakOn } from '../../data/streak';
import { latestInfo } from '../../games/catalog';
import { addressOf, resultAddress, TODAY } from '../../play/address';
import { keptResult } from '../../play/day-result';
import type { Listing } from '../listing';
import { isCrash, resultWords } from '../result-words';
import { placeInWeek, placeOnDay } from '../standing-words';
import type { CardState, PuzzleState } from './cards';
import type { Progress } from './menu-view';

/** The best score with the options last chosen. If there is none, the latest best with its options named. */
function bestWords(id: string, { bestDaily }: Achievement): string | undefined {
  const game = latestInfo(id);
  const options = lastOptions(game);
  const [latest] = [...recordLists(id).values()]
    .map(([best]) => best!)
    .sort((a, b) => b.date - a.date);
  const [best = latest] = bestRuns(newRun(game, options, 0));
  if (!best) return bestDaily.score > 0 ? `Best daily ${bestDaily.score}` : undefined;
  const others = Object.entries(best.run.options)
    .filter(([name, value]) => options[name] !== value)
    .map(([name, value]) => (value === 'on' || value === 'off' ? `${name} ${value}` : value));
  return [`Best ${best.score}`, ...others].join(', ');
}

/** A card continues the player's own run or a match. Other saved runs wait behind More in the game. */
function savedWords({ kind, score, tally = [0, 0, 0], run }: WaitingRun): string {
  if (kind === 'match') return `Continue the match, ${tally[0]} to ${tally[1]}`;
  if (kind !== 'own') return `${kind === 'practice' ? 'Practice' : `A ${kind}`} is saved`;
  return `Continue, score ${score}${run.help ? ', assisted' : ''}`;
}

function arcadeState({ id, card }: Listing): CardState {
  const achieved = achievementIn(id);
  const waiting = waitingRuns(id).sort((a, b) => (b.date ?? 0) - (a.date ?? 0));
  const opened = waiting.find(({ kind }) => kind === 'own' || kind === 'match');
  const beaten = achieved.beaten && `${card.contest!.opponents[achieved.beaten]!.name} beaten`;
  const best = beaten ?? bestWords(id, achieved);
  const facts = opened ? [savedWords(opened)] : [best, waiting[0] && savedWords(waiting[0])];
  return { medal: achieved.medal, news: facts.filter(Boolean).join('. ') || undefined };
}

function dayNews(game: GameInfo, record: CourseRecord | undefined): string | undefined {
  if (record?.hasResult)
    return isCrash(game, record.best) ? 'Crashed' : resultWords(game, record.best);
  return record?.hasEndedWithHelp ? 'Played with help' : undefined;
}

function puzzleState({ id }: Listing, everyone: readonly Member[]): PuzzleState {
  const game = latestInfo(id);
  const day = today();
  const setup = dailySetup(id, day);
  const record = dayResult(id, day);
  const news = dayNews(game, record);
  const isUnderWay = setup && savedRun(id, slotOn('daily', setup)).read();
  const play = {
    label: isUnderWay ? 'Continue' : 'Play',
    address: addressOf(id, { daily: TODAY }),
  };
  const result = { label: 'Result', address: resultAddress(id, day) };
  return {
    news,
    place: news ? placeOnDay(everyone, id, day) : undefined,
    medal: dailyMedal(id, day),
    kindName: setup && game.dailyPuzzle!.kindName(setup.options),
    button: !isUnderWay && keptResult(id, day) ? result : play,
    isDone: news !== undefined,
  };
}

const byId = <State>(
  games: readonly Listing[],
  stateOf: (game: Listing) => State,
): Record<string, State> => Object.fromEntries(games.map((game) => [game.id, stateOf(game)]));

export const progress = (games: readonly Listing[]): Progress =>
  readInOneGo(() => {
    const everyone = members();
    const puzzles = games.filter(({ card }) => card.puzzle);
    const arcade = games.filter(({ card }) => !card.puzzle);
    return {
      puzzles: byId(puzzles, (game) => puzzleState(game, everyone)),
      arcade: byId(arcade, arcadeState),
      streak: streakOn(today(), daysPlayed()),
      place: placeInWeek(everyone, today()),
      // The first release noted no endings, so its players are known by their records.
      isNewPlayer: !games.some(({ id }) => hasAnyEnded(id) || recordLists(id).size > 0),
    };
  });
