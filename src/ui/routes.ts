// Which screen an address names.
import { html, type TemplateResult } from 'lit';
import { BadInput, quote } from '../core/bad-input';
import { listingOf } from '../games/list';
import type { Pacing } from '../platform/slices';
import { isPractice, isReplay, readAddress, readGameQuery } from '../play/address';
import { readMemento } from '../play/memento';
import { type Mode, modeFor } from '../play/modes';
import { Visit } from '../play/visit';
import './play/play-screen';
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

async function playScreen(mode: Mode, { afresh, memento }: Stop, pacing: Pacing): Promise<Screen> {
  const listing = listingOf(mode.game.id)!;
  const cabinet = await listing.cabinet();
  const arrival = { afresh, memento: readMemento(listing.id, memento) };
  const visit = await Visit.open(mode, arrival, pacing);
  return {
    title: listing.title,
    content: html`<play-screen .cabinet=${cabinet} .visit=${visit}></play-screen>`,
    leave: () => visit.loop.pause(),
  };
}

async function modeAt(address: string, pacing: Pacing): Promise<Mode> {
  if (isPractice(address))
    return (await import('../play/practice-mode')).practiceMode(address, pacing);
  const { page, query } = readAddress(address);
  const listing = listingOf(page);
  if (!listing) throw new BadInput(`There is no game called ${quote(page)}.`);
  // The cabinet comes meanwhile, and not a round trip later.
  const [rules] = await Promise.all([listing.rules(), listing.cabinet()]);
  const game = rules.at(-1)!;
  return modeFor(game, readGameQuery(game.options, query));
}

export async function screenAt(stop: Stop, pacing: Pacing): Promise<Screen> {
  if (isReplay(stop.address)) {
    const { replayScreen } = await import('./replay/replay-screen');
    return replayScreen(stop, pacing);
  }
  const { page } = readAddress(stop.address);
  if (!Object.hasOwn(PAGES, page))
    return playScreen(await modeAt(stop.address, pacing), stop, pacing);
  await PAGES[page]!.load();
  return PAGES[page]!;
}
