// The screens at the foot of the menu. They are fetched together.
import { html } from 'lit';
import type { Listing } from '../listing';
import { keepingPlace } from '../places';
import '../records/records-screen';
import type { ScreenFor } from '../screen';
import './link-screen';
import './settings-screen';

export const pagesFor = (
  games: readonly Listing[],
): Record<'open' | 'records' | 'settings', ScreenFor> => ({
  open: () => ({ title: 'Open link', content: html`<link-screen></link-screen>` }),
  records: keepingPlace({
    title: 'Records',
    content: html`<records-screen .games=${games}></records-screen>`,
  }),
  settings: () => ({
    title: 'Settings',
    content: html`<settings-screen .games=${games}></settings-screen>`,
  }),
});
