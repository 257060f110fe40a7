// What the menu shows of the stored data.
import { chooseOptions, lastOpponent, lastOptions } from '../../data/choices';
import { dayResult, gatherSingleDays } from '../../data/dailies';
import { type Day, dayOf, seedOf, today } from '../../data/day';
import { achievementIn, dailyMedal } from '../../data/medals';
import { bestRuns } from '../../data/records';
import { type Save, savedRun, type Slot, SLOTS } from '../../data/saves';
import { daysPlayed, streakOn } from '../../data/streak';
import { GAMES } from '../../games/list';
import { latestInfo, type Listing } from '../../games/listing';
import { addressOf, runAddress } from '../../play/address';
import type { Offer } from '../../play/modes';
import { cardOf } from './cards';
import type { CardState } from './game-card';
import type { MenuState } from './menu-view';

/** `Fri, 25 Dec`. Starting `Intl` would hold up the menu. */
const inWords = (day: Day): string => new Date(day).toUTCString().slice(0, 11);

function wayBack(slot: Slot, save: Save): Offer {
  const { run, score, beat, origin } = save;
  if (slot === 'race' || slot === 'practice') {
    const label = `${slot === 'race' ? 'Race' : 'Practice'}, score ${score}`;
    return { label, address: runAddress(slot, origin ?? '') };
  }
  const { levels } = cardOf(run.game);
  if (levels) return levels.wayBack(save, slot);
  const daily = slot === 'daily' ? dayOf(run.seed) : undefined;
  const name = !daily
    ? 'Challenge'
    : daily === today()
      ? 'Daily'
      : `Daily of ${inWords(daily).slice(5)}`;
  const address = addressOf(run.game, { ...run, target: beat, daily });
  return { label: `${name}, score ${score}`, address };
}

const otherRuns = (game: string): Offer[] =>
  SLOTS.flatMap((slot) => {
    const save = (slot !== 'own' || cardOf(game).levels) && savedRun(game, slot).read();
    return save ? wayBack(slot, save) : [];
  });

function cardState(listing: Listing): CardState {
  const game = latestInfo(listing);
  const { levels } = cardOf(game.id);
  const save = levels ? undefined : savedRun(game.id, 'own').read();
  const todaysBest = dayResult(game.id, today())?.best;
  return {
    savedScore: save?.score,
    isAssisted: save?.run.help !== undefined,
    otherRuns: otherRuns(game.id),
    best: levels ? undefined : bestRuns(game, lastOptions(game))[0],
    levelsDone: levels?.progress(),
    ...achievementIn(game),
    todaysBest,
    isDailyUnderWay: savedRun(game.id, 'daily').read()?.run.seed === seedOf(today()),
    todaysMedal: dailyMedal(game, todaysBest),
    lastOptions: lastOptions(game),
    lastOpponent: lastOpponent(game),
    choose: (options) => chooseOptions(game, options),
  };
}

export function progress(): MenuState {
  gatherSingleDays();
  return {
    cards: Object.fromEntries(GAMES.map((listing) => [listing.id, cardState(listing)])),
    date: inWords(today()),
    streak: streakOn(today(), daysPlayed()),
  };
}
