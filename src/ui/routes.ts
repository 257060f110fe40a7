// Which screen an address names.
import { html, type TemplateResult } from 'lit';
import { BadInput, quote } from '../core/bad-input';
import { listingOf } from '../games/list';
import type { Pacing } from '../platform/slices';
import { readAddress, readGameQuery, type RunPage, runPageOf } from '../play/address';
import { modeFor } from '../play/modes';
import { playScreen } from './play/play-screen';
import type { Stop } from './trail';

export interface Screen {
  readonly title?: string;
  readonly content: TemplateResult;
  /** Whether its scroll and focus come back with it. */
  readonly keepsPlace?: boolean;
  /** The next screen may take a moment to load, and a game must not run on meanwhile. */
  leave?(): void;
}

/** The screens that are no game, each fetched when it is opened. */
const PAGES: Record<string, Screen & { load(): Promise<unknown> }> = {
  '': {
    load: () => import('./menu/menu-screen'),
    keepsPlace: true,
    content: html`<menu-screen></menu-screen>`,
  },
  open: {
    load: () => import('./pages/link-screen'),
    title: 'Open a link',
    content: html`<link-screen></link-screen>`,
  },
  records: {
    load: () => import('./records/records-screen'),
    title: 'Records',
    keepsPlace: true,
    content: html`<records-screen></records-screen>`,
  },
  settings: {
    load: () => import('./pages/settings-screen'),
    title: 'Settings',
    content: html`<settings-screen></settings-screen>`,
  },
};

interface RunScreen {
  screenFor(stop: Stop, pacing: Pacing): Promise<Screen>;
}

/** The screens whose address holds a run. */
const RUN_PAGES: Record<RunPage, () => Promise<RunScreen>> = {
  replay: () => import('./replay/replay-screen'),
  practice: () => import('./play/practice'),
  race: () => import('./race/race-screen'),
};

export async function screenAt(stop: Stop, pacing: Pacing): Promise<Screen> {
  const runPage = runPageOf(stop.address);
  if (runPage) return (await RUN_PAGES[runPage]()).screenFor(stop, pacing);
  const { page, query } = readAddress(stop.address);
  if (Object.hasOwn(PAGES, page)) {
    await PAGES[page]!.load();
    return PAGES[page]!;
  }
  const listing = listingOf(page);
  if (!listing) throw new BadInput(`There is no game called ${quote(page)}.`);
  const [rules, cabinet] = await Promise.all([listing.rules(), listing.cabinet()]);
  const game = rules.at(-1)!;
  return playScreen(await modeFor(game, readGameQuery(game.options, query)), cabinet, stop, pacing);
}
