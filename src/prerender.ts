// What the build takes from the app's own source. This file runs in Node.
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { titleOf } from './games/catalog';
import { GAMES } from './games/list';
import { addressOf } from './play/address';
import { menuView } from './ui/menu/menu-view';

/** Lit's markers are left out, since the live menu replaces this one instead of taking it over. */
export const menu = collectResultSync(render(menuView(GAMES, {})))
  .replace(/<!--.*?-->/g, '')
  .replace(/\s+/g, ' ');

export const games = GAMES.map(({ id }) => ({
  id,
  title: titleOf(id),
  address: addressOf(id),
}));
