// Which screen an address names.
import { BadInput, quote } from '../core/bad-input';
import { findCode } from '../core/links/finding';
import { readAddress, runPageOf } from '../play/address';
import { runIn } from '../play/run-links';
import { isWeekCode } from '../play/week-links';
import type { Listing } from './listing';
import { menuScreen } from './menu/menu-screen';
import type { ScreenFor } from './screen';

const PAGES = ['friends', 'install', 'open', 'records', 'settings'] as const;
type PageName = (typeof PAGES)[number];

export function routesFor(games: readonly Listing[]): ScreenFor {
  const menu = menuScreen(games);
  let pages: Record<PageName | 'weekLink', ScreenFor> | undefined;

  return async (route, pacing) => {
    // An address that holds a run belongs to that run's game.
    const { address } = route;
    const name = runPageOf(address) ? runIn(address).game : readAddress(address).page;
    if (name === '') return menu(route, pacing);

    const isWeekLink = runPageOf(address) === 'replay' && isWeekCode(findCode(address));
    const page = isWeekLink ? 'weekLink' : PAGES.find((known) => known === name);
    if (page) {
      pages ??= (await import('./pages/pages')).pagesFor(games);
      return pages[page](route, pacing);
    }

    const game = games.find(({ id, pages }) => id === name || pages.includes(name));
    if (!game) throw new BadInput(`There is no game called ${quote(name)}.`);
    const { screenFor } = await game.load();
    return { ...(await screenFor(route, pacing)), ink: game.card.ink };
  };
}
