// What the menu shows of the stored data.
import { type GameInfo, isMatch, rank } from '../../core/game';
import { withoutFitted, variantOf } from '../../core/options';
import { newRun } from '../../core/run';
import { isSameVariant, lastOptions, usualRun } from '../../data/choices';
import { readInOneGo } from '../../data/collection';
import type { CourseRecord } from '../../data/course-records';
import { courseOf, dailySetup } from '../../data/courses';
import { currentStreak, dailyMedal, dayRecord, hasBestRun } from '../../data/dailies';
import { today } from '../../data/day';
import { hasAnyEnded } from '../../data/ended';
import { type Member, members } from '../../data/friends/table';
import { type Achievement, achievementIn } from '../../data/medals';
import { bestRuns, recordLists } from '../../data/records';
import { isDailyOf, type Save, waitingRuns } from '../../data/saves';
import { infoOf, latestInfo } from '../../games/catalog';
import { addressOf, resultAddress, TODAY } from '../../play/address';
import type { Card, Listing } from '../listing';
import { briefDayResult, capitalised, pointWords } from '../result-words';
import { placeInWeek, placeOnDay } from '../standing-words';
import type { ArcadeState, PuzzleState } from './cards';
import type { Progress } from './menu-view';

/** The best score with the options last chosen. If there is none, the latest best with its options named. */
function bestWords(id: string, { bestDaily }: Achievement): string | undefined {
  const game = latestInfo(id);
  const options = lastOptions(game);
  const [latest] = [...recordLists(id).values()]
    .map(([best]) => best!)
    .filter(({ run }) => isSameVariant(game, run.options, options))
    .sort((a, b) => b.date - a.date);
  const [best = latest] = bestRuns(newRun(game, options, 0));
  if (!best) return bestDaily.score > 0 ? `Best daily ${bestDaily.score}` : undefined;
  const { choices = game.options } = game.courseFacts(options);
  const others = Object.entries(withoutFitted(game.options, best.run.options))
    .filter(([name, value]) => options[name] !== value && name in choices)
    .map(([name, value]) => (value === 'on' || value === 'off' ? `${name} ${value}` : value));
  return [`Best ${best.score}`, ...others].join(', ');
}

/** A card continues the player's own run or a match. Other saved runs wait in Options, in the game. */
function savedWords(save: Save, { contest }: Card): string {
  const { run, score, isFresh, origin, ghosts, tally = [0, 0, 0] } = save;
  if (origin) return 'Practice is saved';
  if (courseOf(run, isFresh).day) return 'A daily is saved';
  if (!isFresh) return ghosts ? 'A race is saved' : 'A challenge is saved';
  if (isMatch(infoOf(run), run.options)) return `Continue the match, ${tally[0]} to ${tally[1]}`;
  const rival = contest?.opponents[infoOf(run).opponent?.(run.options) ?? ''];
  if (rival) return `Continue against ${rival.name}`;
  return `Continue, ${infoOf(run).measure} ${score}${run.help ? ', assisted' : ''}`;
}

function arcadeState({ id, card }: Listing): ArcadeState {
  const game = latestInfo(id);
  const variant = variantOf(game.options, lastOptions(game));
  const achieved = achievementIn(id, variant);
  const beaten = achieved.beaten && `${card.contest!.opponents[achieved.beaten]!.name} beaten`;
  const best = beaten ?? bestWords(id, achieved);
  const saved = usualRun(game) ?? waitingRuns(id).find(({ isFresh }) => !isFresh);
  const news = [variant, saved && savedWords(saved, card)].filter(Boolean).join('. ');
  return { medal: achieved.medal, best, news: news || undefined };
}

/** The card's medal is the best's, so a best that is not the day's result is named beside the day's points. */
function dayNews(game: GameInfo, { best, dayResult, isClosed }: CourseRecord): string | undefined {
  const points = dayResult?.points ?? 0;
  if (points === 0 && !isClosed) return undefined;
  if (!best) return 'No points today';
  if (dayResult && points > 0 && rank(game, dayResult, best) === 0)
    return capitalised(briefDayResult(game, dayResult));
  return `Best ${best.score}, ${points > 0 ? pointWords(points) : 'no points'}`;
}

function puzzleState({ id }: Listing, everyone: readonly Member[]): PuzzleState {
  const game = latestInfo(id);
  const day = today();
  const setup = dailySetup(id, day);
  const record = dayRecord(id, day);
  const news = dayNews(game, record);
  const isUnderWay = waitingRuns(id).some((save) => isDailyOf(save, day));
  const play = {
    label: isUnderWay ? 'Continue' : 'Play',
    address: addressOf(id, { daily: TODAY }),
  };
  const toResult = { label: 'Result', address: resultAddress(id, day) };
  return {
    news,
    place: record.dayResult?.points ? placeOnDay(everyone, id, day) : undefined,
    medal: dailyMedal(id, day),
    kindName: setup && game.dailyPuzzle!.kindName(setup.options),
    button: news && hasBestRun(id, day) ? toResult : play,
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
      streak: currentStreak(),
      place: placeInWeek(everyone, today()),
      // The first release noted no endings, so its players are known by their records.
      isNewPlayer: !games.some(({ id }) => hasAnyEnded(id) || recordLists(id).size > 0),
    };
  });
