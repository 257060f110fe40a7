// No run ends the moment it opens, so a first board does not wait for the code of `end/`.
import { html, nothing } from 'lit';
import { type Places, placesOf } from '../actions';
import type { Scene } from '../cabinet';
import { toMenu } from './common-actions';
import type { PanelContents } from './panel';

const onlyMenu = (scene: Scene): Places => placesOf({ row: [toMenu(scene)] });

/** Until the code is there, this stands in for it. The run's result is stored all the same. */
export let endContents: PanelContents = {
  placesIn: onlyMenu,
  shownPlaces: onlyMenu,
  message: () => html`<p class="muted">Loading...</p>`,
  notes: () => nothing,
};

export const endArrival = import('./end/contents').then(({ AT_THE_END }) => {
  endContents = AT_THE_END;
});

// A failure is reported by the screen that needs the code.
endArrival.catch(() => {});
