// What the menu shows of the stored data.
import { chooseOptions, lastOpponent, lastOptions } from '../../data/choices';
import { dayResult } from '../../data/dailies';
import { dayOf, today } from '../../data/day';
import { bestRuns } from '../../data/records';
import { savedRun } from '../../data/saves';
import { streakOn } from '../../data/streak';
import { GAMES } from '../../games/list';
import { latestTerms, type Listing } from '../../games/listing';
import { addressOf } from '../../play/address';
import type { CardState } from './game-card';
import type { MenuState } from './menu-view';

function otherRuns(id: string): CardState['otherRuns'] {
  return (['daily', 'challenge'] as const).flatMap((slot) => {
    const save = savedRun(id, slot).read();
    if (!save) return [];
    const daily = slot === 'daily' ? dayOf(save.run.seed) : undefined;
    const name = !daily ? 'Challenge' : daily === today() ? 'Daily' : `Daily of ${daily}`;
    const address = addressOf(id, { ...save.run, target: save.beat, daily });
    return { label: `${name}, score ${save.score}`, address };
  });
}

function cardState(listing: Listing): CardState {
  const game = latestTerms(listing);
  const save = savedRun(game.id, 'own').read();
  return {
    savedScore: save?.score,
    isAssisted: save?.run.help !== undefined,
    otherRuns: otherRuns(game.id),
    best: bestRuns(game, lastOptions(game))[0]?.score,
    dailyBest: dayResult(game.id, today()).read()?.best,
    lastOptions: lastOptions(game),
    lastOpponent: lastOpponent(game),
    choose: (options) => chooseOptions(game, options),
  };
}

export const progress = (): MenuState => ({
  cards: Object.fromEntries(GAMES.map((listing) => [listing.id, cardState(listing)])),
  streak: streakOn(today(), (day) =>
    GAMES.some(({ id, hasDaily }) => hasDaily && dayResult(id, day).read()?.onTheDay),
  ),
});
