// What the menu shows of the stored data.
import { newRun } from '../../core/run';
import { chooseOptions, lastOpponent, lastOptions } from '../../data/choices';
import { readInOneGo } from '../../data/collection';
import { dailySetup, dayResult } from '../../data/dailies';
import { type Day, dayOf, today } from '../../data/day';
import { type Achievement, achievementIn, dailyMedal } from '../../data/medals';
import { bestRuns } from '../../data/records';
import { type Save, savedRun, slotOn, type WaitingRun, waitingRuns } from '../../data/saves';
import { daysPlayed, streakOn } from '../../data/streak';
import { latestInfo } from '../../games/catalog';
import { addressOf, runAddress } from '../../play/address';
import type { Listing } from '../listing';
import type { Link } from '../navigation';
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

function figures({ id, card }: Listing, achieved: Achievement, ownRun?: Save): string[] {
  if (ownRun) return [`Score ${ownRun.score}`, ...(ownRun.run.help ? ['assisted'] : [])];
  if (card.standing) return [card.standing(achieved) ?? ''];
  const game = latestInfo(id);
  const [best] = bestRuns(newRun(game, lastOptions(game), 0));
  if (best) return [`Best ${best.score}`];
  return achieved.bestDaily.score > 0 ? [`Best daily ${achieved.bestDaily.score}`] : [];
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
    todaysBest: result?.onTheDay ? result.best : undefined,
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
