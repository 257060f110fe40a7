// Which screen an address names.
import type { TemplateResult } from 'lit';
import { BadInput, quote } from '../core/bad-input';
import { GAMES, listingOf } from '../games/list';
import type { Pacing } from '../platform/slices';
import { readAddress, readGameQuery, runPageOf } from '../play/address';
import { modeFor } from '../play/modes';
import { playScreen } from './play/play-screen';
import type { Route } from './trail';

export interface Screen {
  readonly title?: string;
  readonly content: TemplateResult;
  /** Hears that it has been drawn. */
  arrive?(): void;
  /** Hears which control led away. The next screen may take a moment, and a game must not run on meanwhile. */
  leave?(used: HTMLElement | null): void;
}

/** A module that is fetched when its address is opened. */
export interface Page {
  screenFor(route: Route, pacing: Pacing): Screen | Promise<Screen>;
}

const PAGES: Record<string, () => Promise<Page>> = {
  '': () => import('./menu/menu-screen'),
  open: () => import('./pages/link-screen'),
  records: () => import('./records/records-screen'),
  settings: () => import('./pages/settings-screen'),
  replay: () => import('./replay/replay-screen'),
  practice: () => import('./play/practice'),
  race: () => import('./race/race-screen'),
};
for (const { pages } of GAMES) Object.assign(PAGES, pages);

export async function screenAt(route: Route, pacing: Pacing): Promise<Screen> {
  const { page, query } = readAddress(route.address);
  const name = runPageOf(route.address) ?? page;
  if (Object.hasOwn(PAGES, name)) return (await PAGES[name]!()).screenFor(route, pacing);
  const listing = listingOf(page);
  if (!listing) throw new BadInput(`There is no game called ${quote(page)}.`);
  const [rules, cabinet] = await Promise.all([listing.rules(), listing.cabinet()]);
  const game = rules.at(-1)!;
  return playScreen(
    await modeFor(game, readGameQuery(game.options, query)),
    cabinet,
    route,
    pacing,
  );
}
