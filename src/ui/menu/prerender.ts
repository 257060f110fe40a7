// What the build takes from the app's own source. It runs in Node.
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { GAMES } from '../../games/list';
import { addressOf } from '../../play/address';
import { menuView } from './menu-view';

/** Without Lit's markers, since the live menu replaces this one instead of taking it over. */
export const menu = collectResultSync(render(menuView({})))
  .replace(/<!--.*?-->/g, '')
  .replace(/\s+/g, ' ');

export const games = GAMES.map(({ id, title, hasDaily }) => ({
  id,
  title,
  hasDaily,
  address: addressOf(id),
}));
