// What the menu shows of the stored data.
import type { GameInfo } from '../../core/game';
import { newRun } from '../../core/run';
import { chooseOptions, lastOpponent, lastOptions } from '../../data/choices';
import { readInOneGo } from '../../data/collection';
import type { CourseRecord } from '../../data/course-record';
import { dailySetup, dayResult } from '../../data/dailies';
import { type Day, dayOf, today } from '../../data/day';
import { type Achievement, achievementIn, dailyMedal } from '../../data/medals';
import { bestRuns, recordLists } from '../../data/records';
import { type Save, savedRun, slotOn, type WaitingRun, waitingRuns } from '../../data/saves';
import { daysPlayed, streakOn } from '../../data/streak';
import { latestInfo } from '../../games/catalog';
import { addressOf, runAddress } from '../../play/address';
import type { Listing } from '../listing';
import type { Link } from '../navigation';
import { isCrash } from '../result-words';
import type { CardState } from './game-card';
import type { MenuState } from './menu-view';

/** A day as `Fri, 25 Dec`. Starting `Intl` for this would hold up the menu. */
const inWords = (day: Day): string => new Date(day).toUTCString().slice(0, 11);

/** The player's own run has no link, since it gets Continue and New game instead. */
function usualWayBack(save: WaitingRun): Link | undefined {
  const { kind, run, score, beat, origin = '', ghosts = [], tally = [0, 0] } = save;
  const link = (name: string, address: string): Link => ({
    label: `${name}, score ${score}`,
    address,
  });
  if (kind === 'race') return link('Race', runAddress('race', ghosts.at(-1) ?? ''));
  if (kind === 'practice') return link('Practice', runAddress('practice', origin));
  if (kind === 'challenge') return link('Challenge', addressOf(run.game, { ...run, target: beat }));
  if (kind === 'match') {
    const address = addressOf(run.game, { options: run.options });
    return { label: `Match, ${tally[0]} to ${tally[1]}`, address };
  }
  if (kind !== 'daily') return undefined;
  const daily = dayOf(run.seed);
  const name = daily === today() ? 'Daily' : `Daily of ${inWords(daily).slice(5)}`;
  return link(name, addressOf(run.game, { daily }));
}

/** The best with the options last chosen, or failing that the latest best with others, which are named. */
function bestWords(id: string, { bestDaily }: Achievement): string | undefined {
  const game = latestInfo(id);
  const options = lastOptions(game);
  const [latest] = [...recordLists(id).values()]
    .map(([best]) => best!)
    .sort((a, b) => b.date - a.date);
  const [best = latest] = bestRuns(newRun(game, options, 0));
  if (best && !isCrash(game, best)) {
    const others = Object.entries(best.run.options).filter(
      ([name, value]) => options[name] !== value,
    );
    const named = others.map(([name, value]) =>
      value === 'on' || value === 'off' ? `${name} ${value}` : value,
    );
    return [`Best ${best.score}`, ...named].join(', ');
  }
  return bestDaily.score > 0 && !isCrash(game, bestDaily)
    ? `Best daily ${bestDaily.score}`
    : undefined;
}

const figures = ({ id, card }: Listing, achieved: Achievement, ownRun?: Save): string[] =>
  [
    card.standing ? card.standing(achieved) : bestWords(id, achieved),
    ownRun && `Score ${ownRun.score}`,
    ownRun?.run.help && 'assisted',
  ].flatMap((figure) => figure ?? []);

/** How today's game has gone, in a word or two. */
function dayWords(game: GameInfo, { best, hasResult, hasEndedWithHelp }: CourseRecord): string {
  if (!hasResult) return hasEndedWithHelp ? 'with help' : 'begun';
  return isCrash(game, best) ? 'crashed' : `best ${best.score}`;
}

function cardState(listing: Listing): CardState {
  const { id, card } = listing;
  const game = latestInfo(id);
  const achieved = achievementIn(id);
  const waiting = waitingRuns(id).map((save) => ({
    save,
    link: card.wayBack?.(save) ?? usualWayBack(save),
  }));
  const ownRun = waiting.find(({ save, link }) => save.kind === 'own' && !link)?.save;
  const [daily, result] = [dailySetup(id, today()), dayResult(id, today())];
  return {
    medal: achieved.medal,
    figures: figures(listing, achieved, ownRun),
    ownRun,
    otherRuns: waiting.flatMap(({ link }) => link ?? []),
    todaysResult: result?.onTheDay ? dayWords(game, result) : undefined,
    todaysMedal: dailyMedal(id, today()),
    isDailyUnderWay: Boolean(daily && savedRun(id, slotOn('daily', daily)).read()),
    lastOptions: lastOptions(game),
    lastOpponent: lastOpponent(game),
    choose: (options) => chooseOptions(game, options),
  };
}

export const progress = (games: readonly Listing[]): MenuState =>
  readInOneGo(() => ({
    cards: Object.fromEntries(games.map((listing) => [listing.id, cardState(listing)])),
    date: inWords(today()),
    streak: streakOn(today(), daysPlayed()),
  }));
