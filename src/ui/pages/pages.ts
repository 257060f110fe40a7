// The screens at the foot of the menu. They are fetched together.
import { html } from 'lit';
import type { Portable } from '../../data/backup/portable';
import '../friends/friends-screen';
import type { Listing } from '../listing';
import { keepingPlace } from '../keeping-place';
import '../records/records-screen';
import type { ScreenFor } from '../screen';
import './install-screen';
import './link-screen';
import './settings-screen';

export const pagesFor = (
  games: readonly Listing[],
  collections: readonly Portable[],
): Record<'friends' | 'install' | 'open' | 'records' | 'settings', ScreenFor> => ({
  friends: keepingPlace(() => ({
    title: 'Friends',
    content: html`<friends-screen></friends-screen>`,
  })),
  install: () => ({
    title: 'Install',
    content: html`<install-screen .collections=${collections}></install-screen>`,
  }),
  open: ({ snapshot }) => ({
    title: 'Open link',
    content: html`<link-screen
      .games=${games}
      .collections=${collections}
      .pastesAtOnce=${snapshot?.pastes}
    ></link-screen>`,
  }),
  records: keepingPlace(({ snapshot }) => ({
    title: 'Records',
    content: html`<records-screen .games=${games} .day=${snapshot?.day}></records-screen>`,
  })),
  settings: () => ({
    title: 'Settings',
    content: html`<settings-screen .games=${games} .collections=${collections}></settings-screen>`,
  }),
});
