// Which screen an address names.
import { BadInput, quote } from '../core/bad-input';
import type { Portable } from '../data/backup/portable';
import { readAddress, runPageOf } from '../play/address';
import type { Listing } from './listing';
import { menuScreen } from './menu/menu-screen';
import type { ScreenFor } from './screen';

const PAGES = ['friends', 'install', 'open', 'records', 'settings'] as const;
type PageName = (typeof PAGES)[number];

/** No address names this screen, since a page's name is in lower case. */
const WEEK_LINK = 'weekLink';

/** An address that holds a run belongs to that run's game, and the link of a week to a page of its own. */
async function nameIn(address: string): Promise<string> {
  const page = runPageOf(address);
  if (!page) return readAddress(address).page;
  const { run, ids } = (await import('../play/run-links')).linkIn(address);
  return page === 'replay' && ids.length > 0 ? WEEK_LINK : run.game;
}

export function routesFor(
  games: readonly Listing[],
  loadCollections: () => Promise<readonly Portable[]>,
): ScreenFor {
  const menu = menuScreen(games);
  let pages: Record<PageName, ScreenFor> | undefined;

  return async (route, pacing) => {
    const name = await nameIn(route.address);
    if (name === '') return menu(route, pacing);
    if (name === WEEK_LINK)
      return (await import('./friends/week-link-screen')).weekLinkScreen(games)(route, pacing);

    const page = PAGES.find((known) => known === name);
    if (page) {
      const [{ pagesFor }, collections] = await Promise.all([
        import('./pages/pages'),
        loadCollections(),
      ]);
      pages ??= pagesFor(games, collections);
      return pages[page](route, pacing);
    }

    const game = games.find(({ id, pages }) => id === name || pages.includes(name));
    if (!game) throw new BadInput(`There is no game called ${quote(name)}.`);
    const { screenFor } = await game.loadScreens();
    return { ...(await screenFor(route, pacing)), ink: game.card.ink };
  };
}
